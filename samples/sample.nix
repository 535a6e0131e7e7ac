# A package, and a shell to build it in.
{ pkgs ? import <nixpkgs> { }, withDocs ? false, ... }@args:

let
  inherit (pkgs) lib;
  version' = "1.${toString (4 / 2)}"; /* it's 1.2 */
  flags'' = map (name: "--enable-${name}") [ "a\"b" "$${raw}" ];
in
pkgs.stdenv.mkDerivation (rec {
  pname = "ring-buffer";
  src = ./src/${pname};
  meta.homepage = https://example.org/ring;
  doCheck = if withDocs then null else true;

  installPhase = ''
    # It's the shell's comment, with "''${HOME}", ''' and ''\n.
    cp ring ${lib.getBin { name = "}"; }}/bin
  '';
} // args.extra or { })
