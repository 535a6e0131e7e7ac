<?xml version="1.0"?>
<!-- C++23, as additions to the mode "c".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="cpp cxx cc hpp"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="c::DIRECTIVES"/>
    <IMPORT DELEGATE="c::LEX"/>
    <IMPORT DELEGATE="LEX"/>
    <IMPORT DELEGATE="c::CORE"/>
    <IMPORT DELEGATE="CORE"/>
  </RULES>

  <!-- What C++ adds to c::LEX: raw strings. -->
  <RULES SET="LEX" IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="LRU" AT_WORD_START="TRUE">
      <BEGIN>(?:u8|[uUL])?R"([^ ()\\]{0,16})\(</BEGIN>
      <END>)$1"</END>
    </SPAN_REGEXP>
  </RULES>

  <!-- What C++ adds to c::CORE. -->
  <RULES SET="CORE" IGNORE_CASE="FALSE">
    <KEYWORDS>
      <KEYWORD1>catch</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>co_await</KEYWORD1>
      <KEYWORD1>co_return</KEYWORD1>
      <KEYWORD1>co_yield</KEYWORD1>
      <KEYWORD1>concept</KEYWORD1>
      <KEYWORD1>const_cast</KEYWORD1>
      <KEYWORD1>consteval</KEYWORD1>
      <KEYWORD1>constinit</KEYWORD1>
      <KEYWORD1>contract_assert</KEYWORD1>
      <KEYWORD1>decltype</KEYWORD1>
      <KEYWORD1>delete</KEYWORD1>
      <KEYWORD1>dynamic_cast</KEYWORD1>
      <KEYWORD1>explicit</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>final</KEYWORD1>
      <KEYWORD1>friend</KEYWORD1>
      <KEYWORD1>import</KEYWORD1>
      <KEYWORD1>module</KEYWORD1>
      <KEYWORD1>mutable</KEYWORD1>
      <KEYWORD1>namespace</KEYWORD1>
      <KEYWORD1>new</KEYWORD1>
      <KEYWORD1>noexcept</KEYWORD1>
      <KEYWORD1>operator</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>protected</KEYWORD1>
      <KEYWORD1>public</KEYWORD1>
      <KEYWORD1>reinterpret_cast</KEYWORD1>
      <KEYWORD1>requires</KEYWORD1>
      <KEYWORD1>static_cast</KEYWORD1>
      <KEYWORD1>template</KEYWORD1>
      <KEYWORD1>throw</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typeid</KEYWORD1>
      <KEYWORD1>typename</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>virtual</KEYWORD1>
      <KEYWORD1>and</KEYWORD1>
      <KEYWORD1>and_eq</KEYWORD1>
      <KEYWORD1>bitand</KEYWORD1>
      <KEYWORD1>bitor</KEYWORD1>
      <KEYWORD1>compl</KEYWORD1>
      <KEYWORD1>not</KEYWORD1>
      <KEYWORD1>not_eq</KEYWORD1>
      <KEYWORD1>or</KEYWORD1>
      <KEYWORD1>or_eq</KEYWORD1>
      <KEYWORD1>xor</KEYWORD1>
      <KEYWORD1>xor_eq</KEYWORD1>

      <KEYWORD4>this</KEYWORD4>
      <KEYWORD4>__cplusplus</KEYWORD4>
    </KEYWORDS>
  </RULES>
</MODE>
