<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE menu [
  <!-- An internal subset. -->
  <!ELEMENT note (#PCDATA)>
  <!ATTLIST dish id ID #REQUIRED>
  <!ENTITY house "Caf&#xE9; Central">
]>
<menu xmlns:diet="urn:example:diet" title='Lunch at &house;'>
  <!-- Prices are in cents; <tags> mean nothing here. -->
  <dish id="soup" price="450" diet:vegan="true">
    <name>Leek &amp; potato</name>
    <note>It's "hot": above 70&#176;.</note>
  </dish>
  <dish id="pie"
        rule="price > 500">
    <name>Apple pie</name>
    <sold-out/>
  </dish>
  <script><![CDATA[ if (a < b && b > c) print("</menu>"); ]]></script>
</menu>
