AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AppsyncGraphqlApiMainNMJOEZDYBE:
    Type: AWS::AppSync::GraphQLApi
    Properties:
      AdditionalAuthenticationProviders:
        - AuthenticationType: AWS_IAM
          LambdaAuthorizerConfig:
            AuthorizerResultTtlInSeconds: 1
            AuthorizerUri: arn:aws:lambda:us-east-1:111122223333:function:app
            IdentityValidationExpression: example
          OpenIDConnectConfig:
            AuthTTL: 1
            ClientId: example
            IatTTL: 1
            Issuer: example
          UserPoolConfig:
            AppIdClientRegex: example
            AwsRegion:
              Ref: AWS::Region
            UserPoolId: example
      ApiType: GRAPHQL
      AuthenticationType: AMAZON_COGNITO_USER_POOLS
      EnhancedMetricsConfig:
        DataSourceLevelMetricsBehavior: PER_DATA_SOURCE_METRICS
        OperationLevelMetricsConfig: ENABLED
        ResolverLevelMetricsBehavior: PER_RESOLVER_METRICS
      IntrospectionConfig: ENABLED
      LambdaAuthorizerConfig:
        AuthorizerResultTtlInSeconds: 1
        AuthorizerUri: arn:aws:lambda:us-east-1:111122223333:function:app
        IdentityValidationExpression: example
      LogConfig:
        CloudWatchLogsRoleArn: arn:aws:iam::111122223333:role/app
        ExcludeVerboseContent: true
        FieldLogLevel: ERROR
      MergedApiExecutionRoleArn: arn:aws:iam::111122223333:role/app
      Name: example
      OpenIDConnectConfig:
        AuthTTL: 1
        ClientId: example
        IatTTL: 1
        Issuer: example
      QueryDepthLimit: 1
      ResolverCountLimit: 1
      Tags:
        - Key: team
          Value: web
      UserPoolConfig:
        AppIdClientRegex: example
        AwsRegion:
          Ref: AWS::Region
        DefaultAction: ALLOW
        UserPoolId: example
      Visibility: GLOBAL
      XrayEnabled: true
  AppsyncGraphqlApiMainSchemaFNTICAQXDK:
    Type: AWS::AppSync::GraphQLSchema
    Properties:
      ApiId:
        Fn::GetAtt:
          - AppsyncGraphqlApiMainNMJOEZDYBE
          - ApiId
      Definition: "type Query { orders: [String] }"
  AppsyncResolverMainOASBNSJZBF:
    Type: AWS::AppSync::Resolver
    DependsOn:
      - AppsyncGraphqlApiMainSchemaFNTICAQXDK
    Properties:
      ApiId:
        Fn::GetAtt:
          - AppsyncGraphqlApiMainNMJOEZDYBE
          - ApiId
      FieldName: orders
      TypeName: Query
Outputs:
  Url:
    Value:
      Fn::GetAtt:
        - AppsyncGraphqlApiMainNMJOEZDYBE
        - GraphQLUrl
