import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Matches regexes as jEdit does, for the tests in grammar-compiler/src/regex/tests/java.rs.
 *
 * <p>A line of input is "IGNORE_CASE WHOLE REGEX SUBJECT": two booleans, then UTF-8 in hexadecimal. A line of
 * output has the bytes of each group as "START..END" or "-". It is "-" for no match and "error" if Java throws.
 */
public class MatchRegexes {
    public static void main(String[] arguments) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        try (var out = new PrintWriter(System.out)) {
            for (String line; (line = in.readLine()) != null; ) {
                String[] fields = line.split(" ", -1);
                try {
                    int flags = Boolean.parseBoolean(fields[0]) ? Pattern.CASE_INSENSITIVE : 0;
                    Pattern pattern = Pattern.compile(decode(fields[2]), flags);
                    out.println(match(pattern, Boolean.parseBoolean(fields[1]), decode(fields[3])));
                } catch (PatternSyntaxException | IndexOutOfBoundsException | StackOverflowError error) {
                    out.println("error");
                }
            }
        }
    }

    private static String match(Pattern pattern, boolean whole, String subject) {
        Matcher matcher = pattern.matcher(subject);
        if (!(whole ? matcher.matches() : matcher.lookingAt())) {
            return "-";
        }
        var groups = new StringJoiner(" ");
        for (int group = 0; group <= matcher.groupCount(); group++) {
            int start = matcher.start(group);
            groups.add(start < 0 ? "-" : bytes(subject, start) + ".." + bytes(subject, matcher.end(group)));
        }
        return groups.toString();
    }

    private static String decode(String hex) {
        return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
    }

    private static int bytes(String subject, int units) {
        return subject.substring(0, units).getBytes(StandardCharsets.UTF_8).length;
    }
}
