#!/usr/bin/env lua
--[==[ A queue, in a comment
that holds ]] and goes on. ]==]

local Queue = {}
Queue.__index = Queue
local LIMIT <const> = 0x100

--- Makes an empty queue.
function Queue.new()
  return setmetatable({ first = 1, last = 0, type = "fifo" }, Queue)
end

function Queue:push(value)
  assert(self.last - self.first < LIMIT, 'the queue\'s full')
  self.last = self.last + 1
  self[self.last] = value
end

local banner = [=[
Long strings keep \n, "quotes" and t[u[1]] -- as they are.
]=]

local queue = Queue.new()
for _, weight in ipairs({ 1, 2.5e-1, .75, 0x1p4 }) do
  if weight // 1 ~= weight then goto continue end
  queue:push(weight) -- whole numbers only
  ::continue::
end
print(banner .. #queue, "caf\u{e9}\t\z
      au lait", queue.missing == nil)
