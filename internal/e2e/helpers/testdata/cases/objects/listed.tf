locals {
  names = ["a", "b", "c"]
}

resource "aws_s3_object" "each" {
  count   = length(local.names)
  bucket  = "site"
  key     = local.names[count.index]
  content = local.names[count.index]
}
