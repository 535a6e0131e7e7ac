<!-- A grammar with no rules, which shows the least that the runtime costs. -->
<MODE>
  <RULES/>
</MODE>
