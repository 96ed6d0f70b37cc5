<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parlour.desktop</id>
  <name>Parlour</name>
  <summary message='desktop-summary'/>
  <description>
    <p message='desktop-description'/>
    <p message='desktop-privacy'/>
  </description>
  <developer_name>The Parlour maintainers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
