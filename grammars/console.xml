<?xml version="1.0"?>
<!-- A shell session: prompts, the commands typed at them, and their output. shell.xml is not imported, because in a
     transcript no quote may outlast its command.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.aliases" VALUE="shell-session shellsession sh-session bash-session terminal"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="argument"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <!-- Output is left plain. -->
  <RULES IGNORE_CASE="FALSE">
    <!-- After a #, a sentence is a comment and anything else is root's command. -->
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WHITESPACE_END="TRUE"># +[A-Z][a-z]</EOL_SPAN_REGEXP>
    <!-- The sign may follow (environment), and user@host:folder, [user@host folder] or a folder. -->
    <EOL_SPAN_REGEXP TYPE="LABEL" AT_WHITESPACE_END="TRUE" DELEGATE="COMMAND">(?:\([^()]++\) ?)?(?:\[[^\[\]]++\] ?|[\w.-]++@[\w.-]++(?:[: ][^\s$#%]*+)? ?|(?:ba|z)?sh[\d.-]*+|[~/][^\s$#%]*+ ?(?=\$))?[$#%❯➜](?: |$)</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LABEL" HASH_CHAR="P" AT_LINE_START="TRUE" DELEGATE="COMMAND">PS(?: [^&lt;&gt;]++)?&gt;(?: |$)</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="COMMAND" IGNORE_CASE="FALSE">
    <!-- An assignment before the command's name. -->
    <SPAN_REGEXP TYPE="NULL" MATCH_TYPE="LITERAL3" NO_LINE_BREAK="TRUE" DELEGATE="VALUE">
      <BEGIN>[A-Za-z_]\w{0,63}+(?==)</BEGIN>
      <END REGEXP="TRUE">(?=\s)</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1">(?:do|elif|else|if|sudo|then|time|until|while)(?!\S)</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" DELEGATE="ARGUMENTS">(?:case|done|esac|export|fi|for)(?![^\s;])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="FUNCTION" DELEGATE="ARGUMENTS">[\w./~+][\w./~+:@-]*</SEQ_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <RULES SET="VALUE" IGNORE_CASE="FALSE" DEFAULT="LITERAL2">
    <SEQ TYPE="OPERATOR">=</SEQ>
    <IMPORT DELEGATE="QUOTES"/>
  </RULES>

  <RULES SET="ARGUMENTS" IGNORE_CASE="FALSE" DEFAULT="LITERAL2" NO_WORD_SEP="_-+./:,@%^~*?#![]{}">
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&amp;;|" DELEGATE="COMMAND">\|[|&amp;]?|&amp;&amp;|;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="&amp;&lt;=&gt;">[&lt;&gt;]+&amp;?|[&amp;=]</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="-" AT_WORD_START="TRUE">--?[A-Za-z][\w-]*</SEQ_REGEXP>
    <IMPORT DELEGATE="WORDS"/>
  </RULES>

  <RULES SET="WORDS" IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_WORD_START="TRUE">#(?!\S)</EOL_SPAN_REGEXP>
    <!-- A span that is open at the end of a line keeps the one around it open. This one closes as the next line
         begins, after the secondary prompt if there is one. -->
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?:&gt; )?</END>
    </SPAN_REGEXP>
    <SEQ TYPE="OPERATOR" DELEGATE="COMMAND">$(</SEQ>
    <IMPORT DELEGATE="QUOTES"/>
  </RULES>

  <RULES SET="QUOTES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\.</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE">
      <BEGIN>'</BEGIN>
      <END>'</END>
    </SPAN>
    <SPAN TYPE="LITERAL1" NO_LINE_BREAK="TRUE" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <IMPORT DELEGATE="VARIABLES"/>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SPAN_REGEXP TYPE="LITERAL4" HASH_CHAR="\">
      <BEGIN>\\$</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?:&gt; )?</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\[$`"\\]</SEQ_REGEXP>
    <IMPORT DELEGATE="VARIABLES"/>
  </RULES>

  <RULES SET="VARIABLES" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="$">\$(?:\w+|\{[^${}]*\}|[@*#?$!-])</SEQ_REGEXP>
  </RULES>
</MODE>
