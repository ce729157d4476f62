resource "aws_lambda_layer_version" "it" {
  layer_name               = local.name
  filename                 = "code.zip" # needed
  description              = "Image codecs"
  license_info             = "MIT"
  compatible_architectures = ["arm64"]
  compatible_runtimes      = ["python3.13", "python3.12"]
  skip_destroy             = true
}

resource "aws_lambda_layer_version" "it_bucket" {
  layer_name        = local.name
  s3_bucket         = "releases"   # needed
  s3_key            = "codecs.zip" # needed
  s3_object_version = "v7"
}
