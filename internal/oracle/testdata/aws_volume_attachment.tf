resource "aws_volume_attachment" "it" {
  device_name                    = "/dev/sdh"
  instance_id                    = aws_instance.main.id
  volume_id                      = aws_ebs_volume.main.id
  force_detach                   = true
  skip_destroy                   = true
  stop_instance_before_detaching = true
}

resource "aws_instance" "main" {
  ami               = "ami-12c6146b"
  instance_type     = "t3.small"
  availability_zone = "us-east-1a"
}

resource "aws_ebs_volume" "main" {
  availability_zone = "us-east-1a"
  size              = 30
}
