<?xml version="1.0"?>
<!-- TypeScript 5, as additions to the mode "javascript".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="ts tsx mts cts"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_$#">
    <!-- These words are common names too, so they count only before another name. -->
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="AIMNT" AT_WORD_START="TRUE">(?:accessor|asserts|is|module|namespace|type)(?= +[A-Za-z_${"'])</SEQ_REGEXP>
    <!-- By convention CamelCase is a type. -->
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">(?!NaN\b|Infinity\b)[A-Z][A-Z\d]{0,31}[a-z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="javascript::MAIN"/>
    <KEYWORDS>
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>declare</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>implements</KEYWORD1>
      <KEYWORD1>infer</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>keyof</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>satisfies</KEYWORD1>
      <KEYWORD1>unique</KEYWORD1>

      <KEYWORD3>any</KEYWORD3>
      <KEYWORD3>bigint</KEYWORD3>
      <KEYWORD3>boolean</KEYWORD3>
      <KEYWORD3>never</KEYWORD3>
      <KEYWORD3>number</KEYWORD3>
      <KEYWORD3>object</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>symbol</KEYWORD3>
      <KEYWORD3>unknown</KEYWORD3>
    </KEYWORDS>
  </RULES>
</MODE>
