#nullable enable
using System.Collections.Generic;

namespace Shop.Orders;

#region The basket's parts
/// <summary>A basket of goods.</summary>
[Serializable, Obsolete("Use Cart")]
public sealed record Basket(string Owner) : IComparable<Basket>
{
    private const decimal MAX_TOTAL = 1_000.5m;
    public List<Item> Items { get; init; } = new List<Item>();
    public int Count => Items.Count;

    public async Task<string> DescribeAsync<T>(int @class, char quote = '"')
    {
        var cheap = from item in Items where item.Price < .5 select item.Name;
        var folder = @"C:\baskets\" + @"a ""quoted""
            second line"; // verbatim
        var json = $$"""
            { "owner": "{{Owner.Trim()}}", "empty": "" }
            """;
        await Store.SaveAsync<Basket>(this, """a "raw" \ text""", "tab\t"u8, Items[1..^0x2]);
        return $"{{{Owner}}} has {(Count > 1 ? "items" : "one")} on {DateTime.Now:dd'/'MM}" + $@"\{folder}";
    }
}
#endregion
