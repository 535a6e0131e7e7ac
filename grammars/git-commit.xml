<?xml version="1.0"?>
<!-- The message of a commit or a tag, as git hands it to an editor.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="#"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="gitcommit commit"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="markup.heading"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.LITERAL1" VALUE="markup.code"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="diff.deleted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="diff.inserted"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="markup.link"/>
  </PROPS>

  <!-- The first line that is no comment is the subject. -->
  <RULES IGNORE_CASE="FALSE">
    <SEQ_REGEXP TYPE="KEYWORD1" AT_LINE_START="TRUE" DELEGATE="BODY">[^#].*</SEQ_REGEXP>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="BODY" IGNORE_CASE="FALSE">
    <!-- A trailer, such as Signed-off-by. -->
    <SEQ_REGEXP TYPE="KEYWORD2" AT_LINE_START="TRUE">(?:[A-Z][A-Za-z]*+(?:-[A-Za-z]++)++|BREAKING CHANGE|Bug|Cc|Closes|Fixes|Link|Refs|Resolves):(?= )</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHARS="*-" AT_WHITESPACE_END="TRUE">[-*](?= )</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="`">`[^`]+`</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="H" AT_WORD_START="TRUE">https?://(?:[\w/#%&amp;+=@~-]|[.,:;!?](?=[\w/]))*+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="&lt;">&lt;[\w.+-]++@[\w.-]++&gt;</SEQ_REGEXP>
    <IMPORT DELEGATE="COMMENTS"/>
  </RULES>

  <RULES SET="COMMENTS" IGNORE_CASE="FALSE">
    <!-- With "git commit -v", the changes follow a line of scissors. -->
    <SEQ_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_LINE_START="TRUE" DELEGATE="diff::MAIN"># -+ &gt;8 -+$</SEQ_REGEXP>
    <EOL_SPAN_REGEXP TYPE="COMMENT1" HASH_CHAR="#" AT_LINE_START="TRUE" DELEGATE="STATUS">#(?=\t)</EOL_SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT1" AT_LINE_START="TRUE">#</EOL_SPAN>
    <!-- The number of an issue. -->
    <SEQ_REGEXP TYPE="LABEL" HASH_CHAR="#" AT_WORD_START="TRUE">#\d+</SEQ_REGEXP>
  </RULES>

  <RULES SET="STATUS" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <EOL_SPAN TYPE="LITERAL3" AT_WORD_START="TRUE">new file:</EOL_SPAN>
    <EOL_SPAN TYPE="LITERAL2" AT_WORD_START="TRUE">deleted:</EOL_SPAN>
    <EOL_SPAN_REGEXP TYPE="LABEL" HASH_CHARS="BCMRT" AT_WORD_START="TRUE">(?:modified|renamed|copied|typechange|both \w+):</EOL_SPAN_REGEXP>
  </RULES>
</MODE>
