locals {
  login = ["admin", "example-Pw-1188" "extra"]
}
