<?xml version="1.0"?>
<!-- The WebGPU Shading Language.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="wesl"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
    <!-- Comments nest. -->
    <PROPERTY NAME="rubricate.allow" VALUE="unbounded-nesting"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <EOL_SPAN TYPE="COMMENT2">//</EOL_SPAN>
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
    <!-- The language has no preprocessor, but engines commonly add one. -->
    <SEQ_REGEXP TYPE="KEYWORD2" HASH_CHAR="#" AT_WHITESPACE_END="TRUE">#[a-z_]+(?: +"[^"]*")?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="MARKUP" HASH_CHAR="@">@\w+</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHARS="0123456789" AT_WORD_START="TRUE">0[xX][\da-fA-F.]+(?:[pP][+-]?\d+)?[iufh]?|\d+(?:\.\d*)?(?:[eE][+-]?\d+)?[iufh]?</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR=".">\.\d+(?:[eE][+-]?\d+)?[fh]?</SEQ_REGEXP>
    <MARK_FOLLOWING TYPE="LABEL" MATCH_TYPE="CONTEXT">.</MARK_FOLLOWING>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHARS="MV" AT_WORD_START="TRUE">(?:vec[234][fhiu]?|mat[234]x[234][fh]?)\b</SEQ_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <SEQ TYPE="OPERATOR">::</SEQ>
    <MARK_PREVIOUS TYPE="LABEL" MATCH_TYPE="OPERATOR">:</MARK_PREVIOUS>
    <!-- By convention UPPER_CASE is a constant and CamelCase a type. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z](?:\w|[^\x00-\x7F])*</SEQ_REGEXP>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>alias</KEYWORD1>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>const_assert</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>continuing</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>diagnostic</KEYWORD1>
      <KEYWORD1>discard</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enable</KEYWORD1>
      <KEYWORD1>fn</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>let</KEYWORD1>
      <KEYWORD1>loop</KEYWORD1>
      <KEYWORD1>override</KEYWORD1>
      <KEYWORD1>requires</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>var</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <!-- Address spaces and access modes. -->
      <KEYWORD1>function</KEYWORD1>
      <KEYWORD1>private</KEYWORD1>
      <KEYWORD1>push_constant</KEYWORD1>
      <KEYWORD1>read</KEYWORD1>
      <KEYWORD1>read_write</KEYWORD1>
      <KEYWORD1>storage</KEYWORD1>
      <KEYWORD1>uniform</KEYWORD1>
      <KEYWORD1>workgroup</KEYWORD1>
      <KEYWORD1>write</KEYWORD1>

      <KEYWORD3>array</KEYWORD3>
      <KEYWORD3>atomic</KEYWORD3>
      <KEYWORD3>binding_array</KEYWORD3>
      <KEYWORD3>bool</KEYWORD3>
      <KEYWORD3>f16</KEYWORD3>
      <KEYWORD3>f32</KEYWORD3>
      <KEYWORD3>i32</KEYWORD3>
      <KEYWORD3>ptr</KEYWORD3>
      <KEYWORD3>sampler</KEYWORD3>
      <KEYWORD3>sampler_comparison</KEYWORD3>
      <KEYWORD3>texture_1d</KEYWORD3>
      <KEYWORD3>texture_2d</KEYWORD3>
      <KEYWORD3>texture_2d_array</KEYWORD3>
      <KEYWORD3>texture_3d</KEYWORD3>
      <KEYWORD3>texture_cube</KEYWORD3>
      <KEYWORD3>texture_cube_array</KEYWORD3>
      <KEYWORD3>texture_depth_2d</KEYWORD3>
      <KEYWORD3>texture_depth_2d_array</KEYWORD3>
      <KEYWORD3>texture_depth_cube</KEYWORD3>
      <KEYWORD3>texture_depth_cube_array</KEYWORD3>
      <KEYWORD3>texture_depth_multisampled_2d</KEYWORD3>
      <KEYWORD3>texture_external</KEYWORD3>
      <KEYWORD3>texture_multisampled_2d</KEYWORD3>
      <KEYWORD3>texture_storage_1d</KEYWORD3>
      <KEYWORD3>texture_storage_2d</KEYWORD3>
      <KEYWORD3>texture_storage_2d_array</KEYWORD3>
      <KEYWORD3>texture_storage_3d</KEYWORD3>
      <KEYWORD3>u32</KEYWORD3>

      <KEYWORD4>bitcast</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
    </KEYWORDS>
  </RULES>

  <RULES SET="COMMENT" IGNORE_CASE="FALSE" DEFAULT="COMMENT1">
    <SPAN TYPE="COMMENT1" DELEGATE="COMMENT">
      <BEGIN>/*</BEGIN>
      <END>*/</END>
    </SPAN>
  </RULES>
</MODE>
