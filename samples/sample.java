package shapes;

import java.util.List;

/**
 * Measures a few shapes.
 */
final class Shapes {
    private static final double TOLERANCE = 1e-9;
    private static final long LIMIT = 0xFFFF_FFFFL;

    sealed interface Shape permits Circle, Square {}
    record Circle(double radius) implements Shape {}
    record Square(double side) implements Shape {}

    static double area(Shape shape) {
        return switch (shape) {
            case Circle c when c.radius() < TOLERANCE -> 0.0;
            case Circle c -> Math.PI * c.radius() * c.radius();
            case Square(double side) -> side * side; // a record pattern
        };
    }

    @SuppressWarnings("unused")
    public static void main(String[] arguments) {
        List<Shape> shapes = List.of(new Circle(.5f), new Square(2));
        var total = shapes.stream().mapToDouble(Shapes::area).sum();
        String report = """
            {"area": %.2f, \
            "note": "a \""" inside, and no // comment"}
            """;
        System.out.print(report.formatted(total) + '\n' + '"');
    }
}
