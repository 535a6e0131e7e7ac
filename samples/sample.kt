@file:JvmName("Baskets")
package shop.orders

import kotlin.math.max as larger

/** A basket of goods. /* Comments nest. */ It's still one. */
data class Basket(val owner: String, private val items: List<Item> = emptyList()) {
    val total: Double
        get() = items.sumOf { it.price * 1.5e0 }

    @Throws(IllegalStateException::class)
    suspend fun describe(data: Map<String, Int>?): String {
        outer@ for (index in 0..MAX_ITEMS) {
            if (data?.size == 0xFF || owner.first() == '"') break@outer
        }
        val path = """C:\baskets\$owner "quoted""""
        val schema = $$"""{"$id": 1}"""
        return "\t$owner has ${items.joinToString { "\"${it.name}\"" }} for \$5" // done
    }

    fun `it's empty`() = items.isEmpty()

    companion object {
        const val MAX_ITEMS = 1_000L
    }
}
