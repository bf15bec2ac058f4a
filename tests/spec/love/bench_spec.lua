local scorch = require("support.scorch")

describe("the benchmark of calls", function()
    it("has a row for every function, or a reason", function()
        local pipe = assert(io.popen(("STAGE=%s %s/bench/calls/gaps %s 2>&1"):format(
            scorch.folder(), scorch.root, os.getenv("SCORCH"))))
        local output = pipe:read("*a")
        pipe:close()
        assert.matches("Without a row: none\n", output)
    end)
end)
