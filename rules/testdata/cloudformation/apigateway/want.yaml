AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  ApiGatewayApiKeyPartnerValue:
    Type: String
    Description: The secret written at main.tf:305
    NoEcho: true
Resources:
  ApiGatewayAccountMainCUMIKKQAWL:
    Type: AWS::ApiGateway::Account
    Properties:
      CloudWatchRoleArn: arn:aws:iam::111122223333:role/app
  ApiGatewayApiKeyPartnerCJEPPQELPD:
    Type: AWS::ApiGateway::ApiKey
    Properties:
      CustomerId: c1
      Description: Partner
      Enabled: false
      Name: partner
      Tags:
        - Key: Team
          Value: web
      Value:
        Ref: ApiGatewayApiKeyPartnerValue
  ApiGatewayApiKeyPlainHHMPITKFOJ:
    Type: AWS::ApiGateway::ApiKey
    Properties:
      Description: Managed by Terraform
      Enabled: true
      Name: plain
  ApiGatewayAuthorizerPoolXYWQNNSSFF:
    Type: AWS::ApiGateway::Authorizer
    Properties:
      AuthorizerResultTtlInSeconds: 300
      IdentitySource: method.request.header.Token
      Name: pool
      ProviderARNs:
        - arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      Type: COGNITO_USER_POOLS
  ApiGatewayAuthorizerTokenECWGKOLZXH:
    Type: AWS::ApiGateway::Authorizer
    Properties:
      AuthorizerCredentials: arn:aws:iam::111122223333:role/app
      AuthorizerResultTtlInSeconds: 0
      AuthorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:111122223333:function:app/invocations
      IdentitySource: method.request.header.Authorization
      IdentityValidationExpression: "^Bearer"
      Name: token
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      Type: TOKEN
  ApiGatewayBasePathMappingShopLJBTEHDYVK:
    Type: AWS::ApiGateway::BasePathMapping
    DependsOn:
      - ApiGatewayDomainNameApiJFXEFYEOMF
      - ApiGatewayStageProdWSHNKOVVRW
    Properties:
      BasePath: shop
      DomainName: api.example.com
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      Stage: prod
  ApiGatewayDeploymentShopTQOTSBBHJC:
    Type: AWS::ApiGateway::Deployment
    DependsOn:
      - ApiGatewayMethodGetMJWLMSFBAH
      - ApiGatewayMethodListVVKAZTMCUC
    Properties:
      Description: Shop
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
  ApiGatewayDeploymentV5VWASRAJMUJ:
    Type: AWS::ApiGateway::Deployment
    Properties:
      RestApiId:
        Ref: ApiGatewayRestApiJsonZGDBAHZPQR
      StageDescription:
        Description: Development
        MethodSettings:
          - HttpMethod: "*"
            MetricsEnabled: true
            ResourcePath: /*
        Variables:
          env: dev
      StageName: dev
  ApiGatewayDomainNameApiJFXEFYEOMF:
    Type: AWS::ApiGateway::DomainName
    Properties:
      DomainName: api.example.com
      EndpointAccessMode: BASIC
      EndpointConfiguration:
        IpAddressType: ipv4
        Types:
          - REGIONAL
      MutualTlsAuthentication:
        TruststoreUri: s3://example-data/ca.pem
        TruststoreVersion: "1"
      OwnershipVerificationCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      RegionalCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      RoutingMode: BASE_PATH_MAPPING_ONLY
      SecurityPolicy: SecurityPolicy_TLS13_1_3_2025_09
      Tags:
        - Key: Team
          Value: web
  ApiGatewayDomainNameEdgeJLBCYHJNCN:
    Type: AWS::ApiGateway::DomainName
    Properties:
      CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      DomainName: edge.example.com
  ApiGatewayGatewayResponseDeniedWVCVXTVNPA:
    Type: AWS::ApiGateway::GatewayResponse
    Properties:
      ResponseParameters:
        gatewayresponse.header.Vary: "'Origin'"
      ResponseTemplates:
        application/json: "{}"
      ResponseType: UNAUTHORIZED
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      StatusCode: "401"
  ApiGatewayMethodGetMJWLMSFBAH:
    Type: AWS::ApiGateway::Method
    DependsOn:
      - ApiGatewayModelOrderBKNVCBDJSF
    Properties:
      ApiKeyRequired: true
      AuthorizationScopes:
        - email
      AuthorizationType: COGNITO_USER_POOLS
      AuthorizerId:
        Ref: ApiGatewayAuthorizerPoolXYWQNNSSFF
      HttpMethod: GET
      Integration:
        CacheKeyParameters:
          - method.request.path.id
        CacheNamespace: orders
        ConnectionId:
          Ref: ApiGatewayVpcLinkNlbHBCTOYUGBL
        ConnectionType: VPC_LINK
        ContentHandling: CONVERT_TO_TEXT
        Credentials: arn:aws:iam::111122223333:role/app
        IntegrationHttpMethod: GET
        IntegrationResponses:
          - SelectionPattern: "404"
            StatusCode: "404"
          - ContentHandling: CONVERT_TO_TEXT
            ResponseParameters:
              method.response.header.Vary: "'Origin'"
            ResponseTemplates:
              application/json: ""
            StatusCode: "200"
        IntegrationTarget: arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/1
        PassthroughBehavior: NEVER
        RequestParameters:
          integration.request.path.id: method.request.path.id
        RequestTemplates:
          application/json: "{}"
        ResponseTransferMode: BUFFERED
        TimeoutInMillis: 5000
        Type: HTTP
        Uri: https://example.com/{id}
      MethodResponses:
        - StatusCode: "404"
        - ResponseModels:
            application/json: Empty
          ResponseParameters:
            method.response.header.Vary: false
          StatusCode: "200"
      OperationName: GetOrder
      RequestModels:
        application/json: Order
      RequestParameters:
        method.request.path.id: true
      RequestValidatorId:
        Ref: ApiGatewayRequestValidatorAllARQQYRVZAH
      ResourceId:
        Ref: ApiGatewayResourceOrderYUYCFGKBPC
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
  ApiGatewayMethodListVVKAZTMCUC:
    Type: AWS::ApiGateway::Method
    DependsOn:
      - ApiGatewayMethodGetMJWLMSFBAH
    Properties:
      ApiKeyRequired: false
      AuthorizationType: NONE
      HttpMethod: GET
      Integration:
        Type: MOCK
      ResourceId:
        Ref: ApiGatewayResourceOrdersGOLIGXBCEV
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
  ApiGatewayModelOrderBKNVCBDJSF:
    Type: AWS::ApiGateway::Model
    Properties:
      ContentType: application/json
      Description: An order
      Name: Order
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      Schema:
        type: object
  ApiGatewayRequestValidatorAllARQQYRVZAH:
    Type: AWS::ApiGateway::RequestValidator
    Properties:
      Name: all
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      ValidateRequestBody: true
      ValidateRequestParameters: true
  ApiGatewayResourceOrderYUYCFGKBPC:
    Type: AWS::ApiGateway::Resource
    Properties:
      ParentId:
        Ref: ApiGatewayResourceOrdersGOLIGXBCEV
      PathPart: "{id}"
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
  ApiGatewayResourceOrdersGOLIGXBCEV:
    Type: AWS::ApiGateway::Resource
    Properties:
      ParentId:
        Fn::GetAtt:
          - ApiGatewayRestApiShopWCGSRWCINT
          - RootResourceId
      PathPart: orders
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
  ApiGatewayRestApiJsonZGDBAHZPQR:
    Type: AWS::ApiGateway::RestApi
    Properties:
      Body:
        info:
          title:
            Ref: ApiGatewayVpcLinkNlbHBCTOYUGBL
        openapi: "3.0.1"
        paths: {}
      EndpointConfiguration:
        Types:
          - PRIVATE
        VpcEndpointIds:
          - vpce-0123456789abcdef0
      FailOnWarnings: true
      Mode: merge
      Name: json
      Parameters:
        basepath: ignore
      Policy:
        Statement:
          - Action: execute-api:Invoke
            Effect: Allow
            Principal: "*"
            Resource: "*"
        Version: "2012-10-17"
  ApiGatewayRestApiShopWCGSRWCINT:
    Type: AWS::ApiGateway::RestApi
    Properties:
      ApiKeySourceType: HEADER
      BinaryMediaTypes:
        - image/png
      Description: Shop
      DisableExecuteApiEndpoint: true
      EndpointConfiguration:
        IpAddressType: ipv4
        Types:
          - REGIONAL
      MinimumCompressionSize: 1024
      Name: shop
      Policy:
        Statement:
          - Action: execute-api:Invoke
            Effect: Allow
            Principal: "*"
            Resource: execute-api:/*
        Version: "2012-10-17"
      Tags:
        - Key: Team
          Value: web
  ApiGatewayRestApiYamlNWGFWZGZNT:
    Type: AWS::ApiGateway::RestApi
    Properties:
      Body:
        openapi: "3.0.1"
        paths: {}
      Mode: overwrite
      Name: yaml
  ApiGatewayStageProdWSHNKOVVRW:
    Type: AWS::ApiGateway::Stage
    Properties:
      AccessLogSetting:
        DestinationArn: arn:aws:logs:us-east-1:111122223333:log-group:app
        Format: $context.requestId
      CacheClusterEnabled: true
      CacheClusterSize: "0.5"
      CanarySetting:
        DeploymentId:
          Ref: ApiGatewayDeploymentShopTQOTSBBHJC
        PercentTraffic: 5
        StageVariableOverrides:
          env: canary
        UseStageCache: true
      ClientCertificateId: abc123
      DeploymentId:
        Ref: ApiGatewayDeploymentShopTQOTSBBHJC
      Description: Live
      DocumentationVersion: "1"
      MethodSettings:
        - DataTraceEnabled: false
          HttpMethod: "*"
          LoggingLevel: INFO
          MetricsEnabled: true
          ResourcePath: /*
          ThrottlingBurstLimit: 10
        - CacheDataEncrypted: true
          CacheTtlInSeconds: 60
          CachingEnabled: true
          HttpMethod: GET
          ResourcePath: /~1orders~1{id}
      RestApiId:
        Ref: ApiGatewayRestApiShopWCGSRWCINT
      StageName: prod
      Tags:
        - Key: Team
          Value: web
      TracingEnabled: true
      Variables:
        env: prod
  ApiGatewayUsagePlanBasicIBLWJBYEZC:
    Type: AWS::ApiGateway::UsagePlan
    DependsOn:
      - ApiGatewayStageProdWSHNKOVVRW
    Properties:
      ApiStages:
        - ApiId:
            Ref: ApiGatewayRestApiShopWCGSRWCINT
          Stage: prod
          Throttle:
            /orders/GET:
              BurstLimit: 2
              RateLimit: 1
      Description: Basic
      Quota:
        Limit: 100
        Offset: 1
        Period: WEEK
      Tags:
        - Key: Team
          Value: web
      Throttle:
        BurstLimit: 5
        RateLimit: 2
      UsagePlanName: basic
  ApiGatewayUsagePlanKeyPlainDKUFEOXPJX:
    Type: AWS::ApiGateway::UsagePlanKey
    Properties:
      KeyId:
        Ref: ApiGatewayApiKeyPlainHHMPITKFOJ
      KeyType: API_KEY
      UsagePlanId:
        Ref: ApiGatewayUsagePlanBasicIBLWJBYEZC
  ApiGatewayVpcLinkNlbHBCTOYUGBL:
    Type: AWS::ApiGateway::VpcLink
    Properties:
      Description: Backend
      Name: nlb
      Tags:
        - Key: Team
          Value: web
      TargetArns:
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/app/1
Outputs:
  ApiGatewayDeploymentV5InvokeUrl:
    Value:
      Fn::Sub: https://${ApiGatewayRestApiJsonZGDBAHZPQR}.execute-api.${AWS::Region}.${AWS::URLSuffix}/dev
  ApiGatewayResourceOrderPath:
    Value: /orders/{id}
  ApiGatewayRestApiShopExecutionArn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiGatewayRestApiShopWCGSRWCINT}
  ApiGatewayStageProdInvokeUrl:
    Value:
      Fn::Sub: https://${ApiGatewayRestApiShopWCGSRWCINT}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${ApiGatewayStageProdWSHNKOVVRW}
