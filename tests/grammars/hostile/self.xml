<?xml version="1.0"?>
<!-- Copyright */ compile_error!("from a notice"); /* [`no::such::link`] <b> https://example.com
```
panic!("from a doctest")
```

     panic!("from an indented doctest")
/// A doc comment
//! An inner one
-->
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="&quot;); compile_error!(&quot;\"/>
    <PROPERTY NAME="commentStart" VALUE="```"/>
    <PROPERTY NAME="commentEnd" VALUE="&#x202e;[`link`]"/>
  </PROPS>
  <RULES IGNORE_CASE="FALSE" NO_WORD_SEP="&quot;\{}#">
    <SEQ TYPE="OPERATOR">&#10;compile_error!("from a rule");</SEQ>
    <SEQ TYPE="OPERATOR">*/&#13;&#x202e;&#x2066;'</SEQ>
    <SEQ_REGEXP TYPE="LABEL">\["#\\'[{}]+\]</SEQ_REGEXP>
    <SPAN TYPE="LITERAL1" DELEGATE="Self"><BEGIN>```</BEGIN><END>"#</END></SPAN>
    <SPAN TYPE="LITERAL2" DELEGATE="self"><BEGIN>'</BEGIN><END>\</END></SPAN>
    <SPAN TYPE="LITERAL3" DELEGATE="4 [`x`] &quot; */ {}"><BEGIN>/*</BEGIN><END>*/</END></SPAN>
    <SPAN TYPE="LITERAL4" DELEGATE="tokens"><BEGIN>«</BEGIN><END>»</END></SPAN>
    <SEQ TYPE="OPERATOR">twice</SEQ>
    <SEQ TYPE="OPERATOR">twice</SEQ>
    <KEYWORDS>
      <KEYWORD1>a"b</KEYWORD1>
      <KEYWORD1>c\</KEYWORD1>
      <KEYWORD2>{d}</KEYWORD2>
      <KEYWORD2>fn</KEYWORD2>
    </KEYWORDS>
  </RULES>
  <RULES SET="Self" DEFAULT="LITERAL1"><SEQ TYPE="MARKUP">a</SEQ></RULES>
  <RULES SET="self" DEFAULT="LITERAL2"><SEQ TYPE="MARKUP">b</SEQ></RULES>
  <RULES SET="4 [`x`] &quot; */ {}" DEFAULT="LITERAL3"><KEYWORDS><KEYWORD3>c</KEYWORD3></KEYWORDS></RULES>
  <RULES SET="tokens" DEFAULT="LITERAL4"><SEQ TYPE="MARKUP">d</SEQ></RULES>
</MODE>
