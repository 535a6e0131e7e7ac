<?xml version="1.0"?>
<!-- The High-Level Shader Language, up to HLSL 2021 and Shader Model 6.8.
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="hlsli fx"/>
    <PROPERTY NAME="rubricate.kind.LITERAL2" VALUE="constant"/>
    <PROPERTY NAME="rubricate.kind.LABEL" VALUE="property"/>
    <PROPERTY NAME="rubricate.kind.MARKUP" VALUE="attribute"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <SPAN TYPE="LITERAL1" ESCAPE="\" NO_LINE_BREAK="TRUE">
      <BEGIN>"</BEGIN>
      <END>"</END>
    </SPAN>
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR="[" AT_WHITESPACE_END="TRUE" MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\[\[?(?=[A-Za-z][\w:]*+[(\]])</BEGIN>
      <END REGEXP="TRUE">(?![\w:])</END>
    </SPAN_REGEXP>
    <SEQ TYPE="OPERATOR">::</SEQ>
    <!-- A semantic. The names that are not system values are listed, to tell them from the end of "a ? b : C". -->
    <SPAN_REGEXP TYPE="MARKUP" HASH_CHAR=":" MATCH_TYPE="OPERATOR" NO_LINE_BREAK="TRUE">
      <BEGIN>: *(?=(?i:SV_)|(?:BINORMAL|BLENDINDICES|BLENDWEIGHTS?|COLOR|DEPTH|FOG|NORMAL|POSITION|PSIZE|TANGENT|TEXCOORD|VFACE|VPOS)\d*+\b)</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="FUNCTION" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[A-Za-z]\w*+\()</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <SPAN_REGEXP TYPE="LABEL" HASH_CHAR="." MATCH_TYPE="CONTEXT" NO_LINE_BREAK="TRUE">
      <BEGIN>\.(?=[A-Za-z_])</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <!-- Scalars, vectors and matrices. -->
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHARS="BDFHIMU" AT_WORD_START="TRUE">(?:bool|double|dword|half|(?:float|u?int)(?:(?:16|32|64)_t)?|min1[026](?:float|u?int))(?:[1-4](?:x[1-4])?)?\b</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" HASH_CHARS="ABCRST" AT_WORD_START="TRUE">(?:RW|RasterizerOrdered)?(?:Texture(?:[123]D|Cube)(?:MS)?(?:Array)?|(?:Append|Consume)?(?:Structured|ByteAddress|Constant|Texture)?Buffer)\b</SEQ_REGEXP>
    <SPAN_REGEXP TYPE="KEYWORD3" HASH_CHARS="CIS" AT_WORD_START="TRUE" MATCH_TYPE="KEYWORD1" NO_LINE_BREAK="TRUE">
      <BEGIN>(?:struct|class|cbuffer|interface) +(?=\w)</BEGIN>
      <END REGEXP="TRUE">(?!\w)</END>
    </SPAN_REGEXP>
    <MARK_PREVIOUS TYPE="FUNCTION" MATCH_TYPE="CONTEXT">(</MARK_PREVIOUS>
    <!-- By convention UPPER_CASE is a macro. Variables are often in CamelCase, so that is a type only before a
         name. -->
    <SEQ_REGEXP TYPE="LITERAL2" AT_WORD_START="TRUE">[A-Z][A-Z\d_]{1,63}+(?![a-z(])</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="KEYWORD3" AT_WORD_START="TRUE">[A-Z]\w{0,63}+(?= +[A-Za-z_])</SEQ_REGEXP>
    <IMPORT DELEGATE="c::DIRECTIVES"/>
    <IMPORT DELEGATE="c::COMMENTS"/>
    <IMPORT DELEGATE="c::NUMBERS"/>
    <IMPORT DELEGATE="c::OPERATORS"/>
    <KEYWORDS>
      <KEYWORD1>break</KEYWORD1>
      <KEYWORD1>case</KEYWORD1>
      <KEYWORD1>cbuffer</KEYWORD1>
      <KEYWORD1>centroid</KEYWORD1>
      <KEYWORD1>class</KEYWORD1>
      <KEYWORD1>column_major</KEYWORD1>
      <KEYWORD1>compile</KEYWORD1>
      <KEYWORD1>const</KEYWORD1>
      <KEYWORD1>continue</KEYWORD1>
      <KEYWORD1>default</KEYWORD1>
      <KEYWORD1>discard</KEYWORD1>
      <KEYWORD1>do</KEYWORD1>
      <KEYWORD1>else</KEYWORD1>
      <KEYWORD1>enum</KEYWORD1>
      <KEYWORD1>export</KEYWORD1>
      <KEYWORD1>extern</KEYWORD1>
      <KEYWORD1>for</KEYWORD1>
      <KEYWORD1>globallycoherent</KEYWORD1>
      <KEYWORD1>groupshared</KEYWORD1>
      <KEYWORD1>if</KEYWORD1>
      <KEYWORD1>in</KEYWORD1>
      <KEYWORD1>inline</KEYWORD1>
      <KEYWORD1>inout</KEYWORD1>
      <KEYWORD1>interface</KEYWORD1>
      <KEYWORD1>lineadj</KEYWORD1>
      <KEYWORD1>linear</KEYWORD1>
      <KEYWORD1>namespace</KEYWORD1>
      <KEYWORD1>nointerpolation</KEYWORD1>
      <KEYWORD1>noperspective</KEYWORD1>
      <KEYWORD1>operator</KEYWORD1>
      <KEYWORD1>out</KEYWORD1>
      <KEYWORD1>packoffset</KEYWORD1>
      <KEYWORD1>pass</KEYWORD1>
      <KEYWORD1>precise</KEYWORD1>
      <KEYWORD1>register</KEYWORD1>
      <KEYWORD1>return</KEYWORD1>
      <KEYWORD1>row_major</KEYWORD1>
      <KEYWORD1>shared</KEYWORD1>
      <KEYWORD1>sizeof</KEYWORD1>
      <KEYWORD1>snorm</KEYWORD1>
      <KEYWORD1>static</KEYWORD1>
      <KEYWORD1>struct</KEYWORD1>
      <KEYWORD1>switch</KEYWORD1>
      <KEYWORD1>tbuffer</KEYWORD1>
      <KEYWORD1>technique</KEYWORD1>
      <KEYWORD1>technique10</KEYWORD1>
      <KEYWORD1>technique11</KEYWORD1>
      <KEYWORD1>template</KEYWORD1>
      <KEYWORD1>triangle</KEYWORD1>
      <KEYWORD1>triangleadj</KEYWORD1>
      <KEYWORD1>typedef</KEYWORD1>
      <KEYWORD1>typename</KEYWORD1>
      <KEYWORD1>uniform</KEYWORD1>
      <KEYWORD1>unorm</KEYWORD1>
      <KEYWORD1>unsigned</KEYWORD1>
      <KEYWORD1>using</KEYWORD1>
      <KEYWORD1>volatile</KEYWORD1>
      <KEYWORD1>while</KEYWORD1>

      <KEYWORD3>InputPatch</KEYWORD3>
      <KEYWORD3>LineStream</KEYWORD3>
      <KEYWORD3>OutputPatch</KEYWORD3>
      <KEYWORD3>PointStream</KEYWORD3>
      <KEYWORD3>RayQuery</KEYWORD3>
      <KEYWORD3>TriangleStream</KEYWORD3>
      <KEYWORD3>matrix</KEYWORD3>
      <KEYWORD3>sampler</KEYWORD3>
      <KEYWORD3>sampler1D</KEYWORD3>
      <KEYWORD3>sampler2D</KEYWORD3>
      <KEYWORD3>sampler3D</KEYWORD3>
      <KEYWORD3>samplerCUBE</KEYWORD3>
      <KEYWORD3>string</KEYWORD3>
      <KEYWORD3>texture</KEYWORD3>
      <KEYWORD3>vector</KEYWORD3>
      <KEYWORD3>void</KEYWORD3>

      <KEYWORD4>this</KEYWORD4>

      <LITERAL2>true</LITERAL2>
      <LITERAL2>false</LITERAL2>
    </KEYWORDS>
  </RULES>
</MODE>
