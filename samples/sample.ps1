#Requires -Version 7
<#
.SYNOPSIS
Lists the folder's large files.
#>
function Get-LargeFile {
    [CmdletBinding()]
    param(
        [Parameter(Mandatory = $true)][string[]] $Path,
        [long] $Limit = 1.5MB
    )

    $options = @{ Recurse = $true; Filter = 'it''s *.log' }
    ForEach ($file in Get-ChildItem -Path C:\logs\end.txt @options) {
        if ($file.Length -gt $Limit -and $file.Name -notmatch "^#") {
            Write-Host "`t$($file.Name) is ""$([Math]::Round($file.Length / 1kb))"" in $env:TEMP\" `
                -ForegroundColor Red # it's large
        }
    }

    git log --format=a#b | Where-Object { $_.Trim() }
    return @"
It's "done" for ${Path}. "@ ends nothing here.
"@ + @'
$raw isn't read
'@
}
