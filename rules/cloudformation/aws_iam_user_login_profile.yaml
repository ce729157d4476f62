Version: 1
ResourceType: {From: aws_iam_user_login_profile}
Unsupported: the provider makes up the password, and CloudFormation must be given one
