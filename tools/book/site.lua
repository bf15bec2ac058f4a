local system = require("book.system")
local site = {}
site.PAGES = system.build .. "/book-pages"
function site.convert(sources)
    system.execute("asciidoctor --embedded --failure-level WARN -a showtitle -a experimental"
        .. " -a idprefix -a idseparator=-" .. (" %s"):rep(#sources), unpack(sources))
end
return site
