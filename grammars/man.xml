<?xml version="1.0"?>
<!-- A manual page as "man" prints it, without overstrikes or escape sequences. This is not roff.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="contextInsensitive" VALUE="true"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="manpage"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD1" VALUE="markup.heading"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="variable"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="markup.link"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="_-./">
    <!-- The header and the footer, which end with the page's name and section. -->
    <SEQ_REGEXP TYPE="COMMENT1" AT_LINE_START="TRUE">(?=\S.*\)$)(?:\S++ )++ .*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" AT_LINE_START="TRUE">(?:   )?[A-Z].*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#(?:include|define)\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHARS="-‐−" AT_WORD_START="TRUE">[-−‐]{1,2}[A-Za-z\d?@#][\w−‐-]*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHARS="FH" AT_WORD_START="TRUE">(?:https?|ftp)://(?:[\w/#%&amp;+=@~-]|[.,:;!?](?=[\w/]))*+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="$">\$\{?[A-Za-z_]\w*\}?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="&lt;">&lt;(?!https?:)[A-Za-z][\w.@/-]*+&gt;</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL1" HASH_CHAR="&quot;" AT_WORD_START="TRUE">"[^"]{0,80}+"</SEQ_REGEXP>
    <!-- A reference to another page, or to a function. -->
    <SEQ_REGEXP TYPE="FUNCTION" AT_WORD_START="TRUE">[A-Za-z_][\w.:+-]{0,63}+(?:\((?:\d[a-z]{0,8}+)?\)|(?=\((?!s\))))</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{2,63}+(?![a-z‐-])</SEQ_REGEXP>
  </RULES>
</MODE>
