<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="48" tileheight="48" tilecount="18" columns="6">
 <image source="tiles.svg" width="288" height="144"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="start"/>
 <tile id="3" type="goal"/>
 <tile id="4" type="ice"/>
 <tile id="5" type="block"/>
 <tile id="6" type="spikes"/>
 <tile id="7" type="pit"/>
 <tile id="8" type="heart"/>
 <tile id="9" type="key"/>
 <tile id="10" type="door"/>
 <tile id="11" type="gem"/>
 <tile id="12" type="cracked"/>
 <tile id="13" type="portal"/>
 <tile id="14" type="arrow up"/>
 <tile id="15" type="arrow down"/>
 <tile id="16" type="arrow left"/>
 <tile id="17" type="arrow right"/>
</tileset>
