variable "name" { default = "a" }

resource "aws_dynamodb_table_item" "first" {
  table_name = "shop"
  hash_key   = "id"
  item       = jsonencode({ id = { S = var.name }, count = { N = "1" }, sold = { BOOL = false }, note = { S = "" }, parts = { L = [] } })
}
