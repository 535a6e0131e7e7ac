<?xml version="1.0"?>
<!-- The commands that bash has built in, for the mode "shell".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_[]!">
    <!-- After these a command is still due, so they take their blanks along. -->
    <SPAN_REGEXP TYPE="NULL" HASH_CHARS="BCE" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD4" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:builtin|command|eval|exec)(?= +[A-Za-z_])</BEGIN>
      <END REGEXP="TRUE">(?! )</END>
    </SPAN_REGEXP>
    <IMPORT DELEGATE="ARGUMENTS"/>
    <KEYWORDS>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>declare</KEYWORD1>
      <KEYWORD1>exit</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>local</KEYWORD1>
      <KEYWORD1>readonly</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>typeset</KEYWORD1>

      <KEYWORD4>alias</KEYWORD4>
      <KEYWORD4>bg</KEYWORD4>
      <KEYWORD4>bind</KEYWORD4>
      <KEYWORD4>builtin</KEYWORD4>
      <KEYWORD4>caller</KEYWORD4>
      <KEYWORD4>cd</KEYWORD4>
      <KEYWORD4>command</KEYWORD4>
      <KEYWORD4>compgen</KEYWORD4>
      <KEYWORD4>complete</KEYWORD4>
      <KEYWORD4>compopt</KEYWORD4>
      <KEYWORD4>dirs</KEYWORD4>
      <KEYWORD4>disown</KEYWORD4>
      <KEYWORD4>echo</KEYWORD4>
      <KEYWORD4>eval</KEYWORD4>
      <KEYWORD4>exec</KEYWORD4>
      <KEYWORD4>fg</KEYWORD4>
      <KEYWORD4>getopts</KEYWORD4>
      <KEYWORD4>hash</KEYWORD4>
      <KEYWORD4>jobs</KEYWORD4>
      <KEYWORD4>kill</KEYWORD4>
      <KEYWORD4>let</KEYWORD4>
      <KEYWORD4>mapfile</KEYWORD4>
      <KEYWORD4>popd</KEYWORD4>
      <KEYWORD4>printf</KEYWORD4>
      <KEYWORD4>pushd</KEYWORD4>
      <KEYWORD4>pwd</KEYWORD4>
      <KEYWORD4>read</KEYWORD4>
      <KEYWORD4>readarray</KEYWORD4>
      <KEYWORD4>set</KEYWORD4>
      <KEYWORD4>shift</KEYWORD4>
      <KEYWORD4>shopt</KEYWORD4>
      <KEYWORD4>source</KEYWORD4>
      <KEYWORD4>test</KEYWORD4>
      <KEYWORD4>trap</KEYWORD4>
      <KEYWORD4>type</KEYWORD4>
      <KEYWORD4>ulimit</KEYWORD4>
      <KEYWORD4>umask</KEYWORD4>
      <KEYWORD4>unalias</KEYWORD4>
      <KEYWORD4>unset</KEYWORD4>
      <KEYWORD4>wait</KEYWORD4>
      <KEYWORD4>[</KEYWORD4>
    </KEYWORDS>
  </RULES>

  <!-- The words that mean something after a command's name too. -->
  <RULES SET="ARGUMENTS" IGNORE_CASE="FALSE" NO_WORD_SEP="_]!">
    <KEYWORDS>
      <KEYWORD1>!</KEYWORD1>
      <KEYWORD4>]</KEYWORD4>
      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
    </KEYWORDS>
  </RULES>
</MODE>
