// The first click of a double click may close a dialog, or replace its own button. The second would
// then land on whatever lay behind, so it is dropped before any part of the page sees it.

/** A mouse counts its own clicks. Taps count as a pair within this time and distance. */
const doubleTap = { milliseconds: 500, pixels: 40 };

export function dropStrayClicks(): void {
  let first: { control: Element; click: MouseEvent } | undefined;
  let isMouse = true;
  let isStray = false;

  const press = (isSecond: boolean): void => {
    const behind = first && document.elementFromPoint(first.click.clientX, first.click.clientY);
    isStray = isSecond && first?.control.contains(behind ?? null) === false;
    if (!isStray) first = undefined;
  };
  const drop = (event: Event): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isSecondTap = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
    !!first &&
    timeStamp - first.click.timeStamp < doubleTap.milliseconds &&
    Math.hypot(clientX - first.click.clientX, clientY - first.click.clientY) < doubleTap.pixels;

  const onPointerDown = (event: PointerEvent): void => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    press(isSecondTap(event));
    drop(event);
  };
  const onMouseDown = (event: MouseEvent): void => {
    if (isMouse) press(event.detail > 1);
    drop(event);
  };
  const onClick = (click: MouseEvent): void => {
    if (click.detail === 0) return; // A key or a script made it.
    const control = click.target instanceof Element && click.target.closest("button, .suggested");
    if (control && !isStray) first = { control, click };
    drop(click);
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}
