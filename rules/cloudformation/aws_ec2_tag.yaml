Version: 1
ResourceType: {From: aws_ec2_tag}
Unsupported: CloudFormation sets tags only on the resource that has them; move the tag there
