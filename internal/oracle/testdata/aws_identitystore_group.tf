resource "aws_identitystore_group" "it" {
  identity_store_id = "d-1234567890"
  display_name      = "Readers ${local.name}"
  description       = "They read the reports"
}
