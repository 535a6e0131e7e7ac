<?xml version="1.0"?>
<!-- The unified, context and normal output of diff, and the headers of git.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd" [
  <!ENTITY git-header "(?:(?:old|new|new file|deleted file) mode|(?:copy|rename) (?:from|to)|(?:dis)?similarity index) ">
  <!ENTITY ranges "@@+ [-+\d, ]+@@+">
]>
<MODE>
  <PROPS>
    <PROPERTY NAME="rubricate.aliases" VALUE="patch udiff"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="diff.header"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="diff.inserted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="diff.deleted"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="diff" AT_LINE_START="TRUE" DELEGATE="GIT_FILE">
      <BEGIN>diff --(?:git|cc|combined) .*</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?![-+ \\@]|index |&git-header;)</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">diff </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">index </EOL_SPAN>
    <!-- Without a path or a range after it, this is a removed line that began with two dashes. -->
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="-" AT_LINE_START="TRUE">--- (?:"?a/|[^\t]++\t|\S++(?:$| ++(?:\d{4}-|----)))</EOL_SPAN_REGEXP>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">+++ </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">*** </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">====</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Only in </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Binary files </EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">Index: </EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" HASH_CHARS="CDNORS" AT_LINE_START="TRUE">&git-header;</EOL_SPAN_REGEXP>
    <!-- The next file may begin with no "diff" line, so a hunk also ends at three dashes before a path or a date. -->
    <SPAN_REGEXP TYPE="LABEL" HASH_CHAR="@" AT_LINE_START="TRUE" DELEGATE="HUNK">
      <BEGIN>&ranges;</BEGIN>
      <END REGEXP="TRUE" AT_LINE_START="TRUE">(?![-+ \\])|(?=--- (?:"?a/|[^\t]++\t(?:\d{4}-|\w{3} \w{3} |\()|\S++ ++\d{4}-|[\w~+-]*+(?:[./]++[\w~+-]++)++\s*+$))</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="0123456789" AT_LINE_START="TRUE">\d[\d,]*[acd][\d,]+$</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHARS="*-" AT_LINE_START="TRUE">(?:\*{4,}|---)$</SEQ_REGEXP>
    <EOL_SPAN TYPE="LITERAL1" AT_LINE_START="TRUE">+</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL1" AT_LINE_START="TRUE">&gt;</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_LINE_START="TRUE">-</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_LINE_START="TRUE">&lt;</EOL_SPAN>
    <EOL_SPAN TYPE="KEYWORD2" AT_LINE_START="TRUE">!</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">\ </EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">#</EOL_SPAN>
  </RULES>

  <!-- git begins every file with a "diff" line, so nothing in its hunks is a header. -->
  <RULES SET="GIT_FILE" IGNORE_CASE="FALSE">
    <EOL_SPAN_REGEXP TYPE="KEYWORD1" AT_LINE_START="TRUE">--- |\+\+\+ |index |&git-header;</EOL_SPAN_REGEXP>
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="@" AT_LINE_START="TRUE" DELEGATE="GIT_HUNKS">&ranges;</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LITERAL1" AT_LINE_START="TRUE">\+</EOL_SPAN_REGEXP>
    <EOL_SPAN_REGEXP TYPE="LITERAL2" AT_LINE_START="TRUE">-</EOL_SPAN_REGEXP>
  </RULES>

  <RULES SET="GIT_HUNKS" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="@" AT_LINE_START="TRUE">&ranges;</SEQ_REGEXP>
    <EOL_SPAN TYPE="LITERAL1" AT_LINE_START="TRUE">+</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_LINE_START="TRUE">-</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">\ </EOL_SPAN>
  </RULES>

  <RULES SET="HUNK" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="+" AT_LINE_START="TRUE" DELEGATE="AFTER_ADDED_LINE">(?s)\+.*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" HASH_CHAR="-" AT_LINE_START="TRUE" DELEGATE="HUNK">(?s)-.*</SEQ_REGEXP>
    <SEQ TYPE="NULL" AT_LINE_START="TRUE" DELEGATE="HUNK"> </SEQ>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">\ </EOL_SPAN>
  </RULES>

  <!-- diff puts removed lines before added ones, so three dashes after an added line begin the next file. -->
  <RULES SET="AFTER_ADDED_LINE" IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHAR="--- " AT_LINE_START="TRUE" DELEGATE="NEXT_FILE">--- \S+$</SEQ_REGEXP>
    <IMPORT DELEGATE="HUNK"/>
  </RULES>

  <RULES SET="NEXT_FILE" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="KEYWORD1" AT_LINE_START="TRUE">+++ </EOL_SPAN>
    <IMPORT DELEGATE="HUNK"/>
  </RULES>
</MODE>
