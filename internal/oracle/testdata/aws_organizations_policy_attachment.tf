# The emulator holds one organization, so this seed must have one variant.
resource "aws_organizations_policy_attachment" "it" {
  policy_id    = aws_organizations_policy.limits.id
  target_id    = aws_organizations_organization.main.roots[0].id
  skip_destroy = true # needed
}

resource "aws_organizations_organization" "main" {
}

resource "aws_organizations_policy" "limits" {
  name       = local.name
  content    = local.policy
  depends_on = [aws_organizations_organization.main]
}
