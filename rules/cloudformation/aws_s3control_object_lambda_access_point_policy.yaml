Version: 1
ResourceType: {From: aws_s3control_object_lambda_access_point_policy, To: AWS::S3ObjectLambda::AccessPointPolicy}
Properties:
  name: ObjectLambdaAccessPoint
  account_id: {Harmless: an access point can be made only in the account that deploys it}
  policy: {To: PolicyDocument, Handler: json_load}
Attributes:
  id: {Value: '"${account}:${self.name}"'}
