<!-- No menu on the desktop and no key that starts a program: only what it takes to handle windows. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><name>{theme}</name><titleLayout>NLIMC</titleLayout><animateIconify>no</animateIconify>
 <font place="ActiveWindow"><name>{font}</name><size>{font_size}</size></font>
 <font place="InactiveWindow"><name>{font}</name><size>{font_size}</size></font>
</theme>
<placement><policy>Smart</policy><center>yes</center></placement>
<desktops><number>1</number></desktops>
<resize><popupShow>Never</popupShow></resize>
<keyboard>
 <keybind key="A-F4"><action name="Close"/></keybind>
 <keybind key="A-Tab"><action name="NextWindow"/></keybind>
</keyboard>
<mouse>
 <doubleClickTime>400</doubleClickTime>
 <context name="Client Titlebar">
  <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
  <mousebind button="Right" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
 </context>
 <context name="Titlebar">
  <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
  <mousebind button="Left" action="DoubleClick"><action name="ToggleMaximize"/></mousebind>
 </context>
 <context name="Left Right Bottom BLCorner BRCorner">
  <mousebind button="Left" action="Drag"><action name="Resize"/></mousebind>
 </context>
 <context name="Close"><mousebind button="Left" action="Click"><action name="Close"/></mousebind></context>
 <context name="Maximize">
  <mousebind button="Left" action="Click"><action name="ToggleMaximize"/></mousebind>
 </context>
</mouse>
<applications>{applications}</applications>
</openbox_config>
