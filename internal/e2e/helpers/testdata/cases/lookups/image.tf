data "aws_ami" "base" {
  owners = ["self"]
  filter {
    name   = "name"
    values = ["base-*"]
  }
}

resource "aws_launch_template" "web" {
  image_id = data.aws_ami.base.id
}
