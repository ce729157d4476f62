resource "aws_organizations_organizational_unit" "it" {
  name      = "Sandboxes ${local.name}"
  parent_id = "r-ab12"
  tags      = local.tags
}
