variable "vpc" { type = string }
variable "table" { type = string }

resource "aws_main_route_table_association" "main" {
  vpc_id         = var.vpc
  route_table_id = var.table
}
