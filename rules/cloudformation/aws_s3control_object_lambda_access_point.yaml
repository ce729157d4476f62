Version: 1
ResourceType: {From: aws_s3control_object_lambda_access_point, To: AWS::S3ObjectLambda::AccessPoint}
Properties:
  name: Name
  account_id: {Harmless: an access point can be made only in the account that deploys it}
  configuration:
    To: ObjectLambdaConfiguration
    Type: Map
    Schema:
      allowed_features: AllowedFeatures
      cloud_watch_metrics_enabled: CloudWatchMetricsEnabled
      supporting_access_point: SupportingAccessPoint
      transformation_configuration:
        To: TransformationConfigurations
        Type: List
        Schema:
          actions: Actions
          content_transformation: {To: ContentTransformation, Type: Map, Schema: {aws_lambda: {To: AwsLambda, Type: Map, Schema: {function_arn: FunctionArn, function_payload: FunctionPayload}}}}
Attributes:
  id: {Value: '"${account}:${self.name}"'}
  arn: Arn
  alias: Alias.Value
  account_id: {Value: account}
