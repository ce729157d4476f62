resource "aws_organizations_policy" "it" {
  name         = local.name
  description  = "Limits the resources"
  type         = "RESOURCE_CONTROL_POLICY"
  content      = local.policy
  skip_destroy = true
  tags         = local.tags
}
