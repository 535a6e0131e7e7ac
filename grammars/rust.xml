<?xml version="1.0"?>
<!-- Rust, edition 2024.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="rs"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LITERAL3" VALUE="string.char"/>
    <PROPERTY NAME="rubricate.kind.LITERAL4" VALUE="string.escape"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <PROPERTY NAME="rubricate.kind.KEYWORD2" VALUE="variable"/>
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <!-- A word that no rule claims is a variable. -->
  <RULES IGNORE_CASE="FALSE" DEFAULT="KEYWORD2">
    <IMPORT DELEGATE="COMMENTS"/>
    <IMPORT DELEGATE="LITERALS"/>
    <IMPORT DELEGATE="rust-fields::MAIN"/>
    <IMPORT DELEGATE="NAMES"/>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="#" DELEGATE="ATTRIBUTE">
      <BEGIN>#!?\[</BEGIN>
      <END>]</END>
    </SPAN_REGEXP>
    <EOL_SPAN TYPE="COMMENT2" AT_LINE_START="TRUE">#!/</EOL_SPAN>
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="R" AT_WORD_START="TRUE">r#\w+</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="U" AT_WORD_START="TRUE" DELEGATE="PATHS">
      <BEGIN>use(?= +(?:\w|::|\{|\$))</BEGIN>
      <END REGEXP="TRUE">(?=[;()\[\]="])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="M" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="PATHS">
      <BEGIN>mod(?= )</BEGIN>
      <END REGEXP="TRUE">(?=[;{()\[\]="])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD1" HASH_CHAR="M" AT_WORD_START="TRUE" NO_LINE_BREAK="TRUE" DELEGATE="MACRO_NAME">
      <BEGIN>macro_rules(?=! *\w)</BEGIN>
      <END REGEXP="TRUE">(?![\w! ])</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="F" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>fn\s+(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?=[\s(&lt;])</END>
    </SPAN_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD1" HASH_CHARS="RSU" AT_WORD_START="TRUE">raw(?= (?:const|mut) )|safe(?= (?:fn|static) )|union(?= [A-Z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xob]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-])?\w*</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="KEYWORD2">$</MARK_FOLLOWING>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="NULL">(</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="OPERATOR">::&lt;</MARK_PREVIOUS>
    <MARK_PREVIOUS TYPE="KEYWORD3" MATCH_TYPE="NULL">::</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">!=</SEQ>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="OPERATOR">!</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">..</SEQ>
    <!-- No field follows this dot. -->
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR=".">\.(?=\w++(?:\(|::)|await\b)</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">+</SEQ>
    <SEQ TYPE="OPERATOR">-</SEQ>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <!-- Imported rules come last, so this one leaves comments to them. -->
    <SEQ_REGEXP TYPE="OPERATOR" HASH_CHAR="/">/(?![/*])</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">%</SEQ>
    <SEQ TYPE="OPERATOR">=</SEQ>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&gt;</SEQ>
    <SEQ TYPE="OPERATOR">&amp;</SEQ>
    <SEQ TYPE="OPERATOR">|</SEQ>
    <SEQ TYPE="OPERATOR">^</SEQ>
    <SEQ TYPE="OPERATOR">?</SEQ>
    <SEQ TYPE="OPERATOR">@</SEQ>
    <!-- Blanks and punctuation need rules, or they would get the set's DEFAULT. A SEQ of one byte is the fastest. -->
    <SEQ TYPE="NULL"> </SEQ>
    <SEQ TYPE="NULL">&#9;</SEQ>
    <SEQ TYPE="NULL">,</SEQ>
    <SEQ TYPE="NULL">;</SEQ>
    <SEQ TYPE="NULL">:</SEQ>
    <SEQ TYPE="NULL">)</SEQ>
    <SEQ TYPE="NULL">[</SEQ>
    <SEQ TYPE="NULL">]</SEQ>
    <SEQ TYPE="NULL">{</SEQ>
    <SEQ TYPE="NULL">}</SEQ>
    <SEQ TYPE="NULL">#</SEQ>
    <SEQ TYPE="NULL">~</SEQ>
  </RULES>

  <RULES SET="NAMES" IGNORE_CASE="FALSE">
    <!-- By convention CamelCase is a type and UPPER_CASE a constant. -->
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{0,31}[a-z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <KEYWORDS>
      <KEYWORD1>as</KEYWORD1>
      <KEYWORD1>async</KEYWORD1>
      <KEYWORD1>await</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>crate</KEYWORD1>
      <KEYWORD1>dyn</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>extern</KEYWORD1>
      <KEYWORD1>fn</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>impl</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>loop</KEYWORD1>
      <KEYWORD1>macro_rules</KEYWORD1>
      <KEYWORD1>match</KEYWORD1>
      <KEYWORD1>mod</KEYWORD1>
      <KEYWORD1>move</KEYWORD1>
      <KEYWORD1>mut</KEYWORD1>
      <KEYWORD1>pub</KEYWORD1>
      <KEYWORD1>ref</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>super</KEYWORD1>
      <KEYWORD1>trait</KEYWORD1>
      <KEYWORD1>type</KEYWORD1>
      <KEYWORD1>unsafe</KEYWORD1>
      <KEYWORD1>use</KEYWORD1>
      <KEYWORD1>where</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <!-- Reserved. -->
      <KEYWORD1>abstract</KEYWORD1>
      <KEYWORD1>become</KEYWORD1>
      <KEYWORD1>box</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>final</KEYWORD1>
      <KEYWORD1>gen</KEYWORD1>
      <KEYWORD1>macro</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>priv</KEYWORD1>
      <KEYWORD1>try</KEYWORD1>
      <KEYWORD1>typeof</KEYWORD1>
      <KEYWORD1>unsized</KEYWORD1>
      <KEYWORD1>virtual</KEYWORD1>
      <KEYWORD1>yield</KEYWORD1>

      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>char</KEYWORD3>
      <KEYWORD3>str</KEYWORD3>
      <KEYWORD3>f32</KEYWORD3>
      <KEYWORD3>f64</KEYWORD3>
      <KEYWORD3>i8</KEYWORD3>
      <KEYWORD3>i16</KEYWORD3>
      <KEYWORD3>i32</KEYWORD3>
      <KEYWORD3>i64</KEYWORD3>
      <KEYWORD3>i128</KEYWORD3>
      <KEYWORD3>isize</KEYWORD3>
      <KEYWORD3>u8</KEYWORD3>
      <KEYWORD3>u16</KEYWORD3>
      <KEYWORD3>u32</KEYWORD3>
      <KEYWORD3>u64</KEYWORD3>
      <KEYWORD3>u128</KEYWORD3>
      <KEYWORD3>usize</KEYWORD3>

      <KEYWORD4>self</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
    </KEYWORDS>
  </RULES>

  <!-- What follows "use" or "mod". A name before "::" is a module; the last one may be anything, and stays plain. -->
  <RULES SET="PATHS" IGNORE_CASE="FALSE">
    <MARK_PREVIOUS TYPE="KEYWORD3" MATCH_TYPE="NULL">::</MARK_PREVIOUS>
    <MARK_FOLLOWING TYPE="KEYWORD2">$</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="NULL" HASH_CHAR="R" AT_WORD_START="TRUE">r#\w+</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR">*</SEQ>
    <IMPORT DELEGATE="COMMENTS"/>
    <IMPORT DELEGATE="NAMES"/>
  </RULES>

  <RULES SET="MACRO_NAME" IGNORE_CASE="FALSE">
    <SEQ TYPE="OPERATOR">!</SEQ>
    <SEQ_REGEXP TYPE="FUNCTION">\w+</SEQ_REGEXP>
  </RULES>

  <RULES SET="COMMENTS" IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2">////</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT3">///</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT3">//!</EOL_SPAN>
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN_REGEXP TYPE="COMMENT3" HASH_CHAR="/" DELEGATE="DOC_COMMENT">
      <BEGIN>/\*(?:!|\*(?![*/]))</BEGIN>
      <END>*/</END>
    </SPAN_REGEXP>
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="DOC_COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT3">
    <SPAN TYPE="COMMENT3" DELEGATE="DOC_COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>

  <RULES SET="LITERALS" IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" DELEGATE="STRING">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BC" AT_WORD_START="TRUE" DELEGATE="STRING">
      <BEGIN>[bc]"</BEGIN>
      <END>"</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LITERAL1" HASH_CHARS="BCR" AT_WORD_START="TRUE">
      <BEGIN>[bc]?r(#*)"</BEGIN>
      <END>"$1</END>
    </SPAN_REGEXP>
    <!-- A quote that is not closed after one character begins a lifetime or a label. -->
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="'">'(?:[^\\']|\\(?:u\{\w+\}|x\w\w|[^ux]))'</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LITERAL3" HASH_CHAR="B" AT_WORD_START="TRUE">b'(?:[^\\']|\\(?:x\w\w|[^x]))'</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL">'</MARK_FOLLOWING>
  </RULES>

  <RULES SET="STRING" IGNORE_CASE="FALSE" DEFAULT="LITERAL1">
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="\">\\(?:u\{\w+\}|x[0-9a-fA-F]{2}|.)?</SEQ_REGEXP>
    <SEQ TYPE="LITERAL1">{{</SEQ>
    <SEQ_REGEXP TYPE="LITERAL4" HASH_CHAR="{">\{\w*(?::[\w&lt;^&gt;+#.$*?-]*)?\}</SEQ_REGEXP>
  </RULES>

  <RULES SET="ATTRIBUTE" IGNORE_CASE="FALSE" DEFAULT="MARKUP">
    <SPAN TYPE="MARKUP" DELEGATE="ATTRIBUTE">
      <BEGIN>[</BEGIN>
      <END>]</END>
    </SPAN>
    <IMPORT DELEGATE="COMMENTS"/>
    <IMPORT DELEGATE="LITERALS"/>
  </RULES>
</MODE>
