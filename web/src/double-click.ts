// The first click of a double click may close a dialog, or replace its own button. The second would
// then land on whatever lay behind, so it is dropped before any part of the page sees it.

/** Two presses are a pair if the system counts them so, or if they are this close. */
const closest = { milliseconds: 500, mousePixels: 4, touchPixels: 40 };

export function dropStrayClicks(): void {
  let first: { control: Element; click: MouseEvent } | undefined;
  let isMouse = true;
  let isStray = false;

  const press = ({ detail, timeStamp, clientX, clientY }: MouseEvent): void => {
    isStray = false;
    if (!first) return;
    const { control, click } = first;
    const distance = Math.hypot(clientX - click.clientX, clientY - click.clientY);
    const isClose =
      timeStamp - click.timeStamp < closest.milliseconds &&
      distance < (isMouse ? closest.mousePixels : closest.touchPixels);
    const behind = document.elementFromPoint(click.clientX, click.clientY);
    isStray = (detail > 1 || isClose) && !control.contains(behind);
    if (!isStray) first = undefined;
  };
  const drop = (event: Event): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPointerDown = (event: PointerEvent): void => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    press(event);
    drop(event);
  };
  const onMouseDown = (event: MouseEvent): void => {
    if (isMouse) press(event);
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
