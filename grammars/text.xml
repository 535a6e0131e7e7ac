<?xml version="1.0"?>
<!-- Plain text, in which nothing is coloured.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.aliases" VALUE="txt plain plaintext"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE"/>
</MODE>
