Version: 1
Draft: true
ResourceType: {From: aws_s3control_object_lambda_access_point_policy, To: AWS::S3ObjectLambda::AccessPointPolicy}
Properties:
  policy: {To: PolicyDocument, Handler: json_load}
# Unmapped: account_id, name
