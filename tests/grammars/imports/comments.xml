<?xml version="1.0"?>
<!-- Comments for several languages to share. SPDX-License-Identifier: MIT OR Apache-2.0 -->
<MODE>
  <RULES>
    <EOL_SPAN TYPE="COMMENT1">#</EOL_SPAN>
  </RULES>
</MODE>
