#!/usr/bin/env ruby
require "json"

=begin
A shelf of books. It's a "small" example.
=end
module Library
  MAX_LOANS = 1_000

  class Shelf < Base::Store
    include Enumerable
    attr_reader :books, :"odd name"

    def self.load(path, strict: true) = new(JSON.parse(File.read(path)))

    def /(other)
      @books.size / other.size + (@@spare)/2 + MAX_LOANS/4 + 10/5 # four divisions
    end

    def overdue?(book)
      return false unless book.class == Book && book.due&.past?
      book.title =~ /\A(?:the|an?) ['"]#{$stem}/i ? :article : nil
    end

    def words(text)
      text.split(/ /).grep %r{^/(\w{2,})/}x
    end

    def report(out = $stdout)
      tags = %w[new (rare) [old]] + [%q(it's (nested)), %(#{1.5e3 % 7}), ?', ?#]
      out << "#{books.map { |b| "#{b.title}\t" }.join} \u{1F4DA} #@name" << 'it\'s #{raw}'
      out.puts(<<~TEXT.strip, width: 72) # the body comes next
        It's #{tags.first}, and "TEXT" ends nothing.
      TEXT
      query <<-'SQL'
        SELECT '#{1}'
      SQL
    rescue IOError => error
      warn $!, $', `date`
    end
  end
end
__END__
It's data.
