AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Apigatewayv2ApiHttpDRAHZAGVZC:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      ApiKeySelectionExpression: $request.header.x-api-key
      CorsConfiguration:
        AllowCredentials: true
        AllowHeaders:
          - date
        AllowMethods:
          - GET
        AllowOrigins:
          - https://example.com
        ExposeHeaders:
          - date
        MaxAge: 60
      Description: Shop
      DisableExecuteApiEndpoint: true
      IpAddressType: ipv4
      Name: http
      ProtocolType: HTTP
      RouteSelectionExpression: $request.method $request.path
      Tags:
        Team: web
      Version: "1"
  Apigatewayv2ApiImportedDECJSLPXJH:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Body:
        info:
          title: imported
          version: "1"
        openapi: "3.0.1"
        paths: {}
      FailOnWarnings: true
  Apigatewayv2ApiMappingShopRLWATHREXY:
    Type: AWS::ApiGatewayV2::ApiMapping
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      ApiMappingKey: shop
      DomainName:
        Ref: Apigatewayv2DomainNameApiBESPOOVXMD
      Stage:
        Ref: Apigatewayv2StageDefaultENUVODTUKY
  Apigatewayv2ApiQuickUXENRVSVYI:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      ApiKeySelectionExpression: $request.header.x-api-key
      CredentialsArn: arn:aws:iam::111122223333:role/app
      Name: quick
      ProtocolType: HTTP
      RouteKey: GET /
      RouteSelectionExpression: $request.method $request.path
      Target: arn:aws:lambda:us-east-1:111122223333:function:app
  Apigatewayv2ApiWsQYRGJTKKVX:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      ApiKeySelectionExpression: $request.header.x-api-key
      Name: ws
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action
  Apigatewayv2AuthorizerCachedMOGFXRWUWR:
    Type: AWS::ApiGatewayV2::Authorizer
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      AuthorizerCredentialsArn: arn:aws:iam::111122223333:role/app
      AuthorizerPayloadFormatVersion: "2.0"
      AuthorizerResultTtlInSeconds: 300
      AuthorizerType: REQUEST
      AuthorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:111122223333:function:app/invocations
      EnableSimpleResponses: true
      IdentitySource:
        - $request.header.Authorization
      Name: cached
  Apigatewayv2AuthorizerFreshASKVYUWHPL:
    Type: AWS::ApiGatewayV2::Authorizer
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      AuthorizerPayloadFormatVersion: "2.0"
      AuthorizerResultTtlInSeconds: 0
      AuthorizerType: REQUEST
      AuthorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:111122223333:function:app/invocations
      Name: fresh
  Apigatewayv2AuthorizerJwtKIIALWRQER:
    Type: AWS::ApiGatewayV2::Authorizer
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      AuthorizerType: JWT
      IdentitySource:
        - $request.header.Authorization
      JwtConfiguration:
        Audience:
          - shop
        Issuer: https://example.com
      Name: jwt
  Apigatewayv2DeploymentWsTFOWOHMCET:
    Type: AWS::ApiGatewayV2::Deployment
    DependsOn:
      - Apigatewayv2RouteConnectTXXYAWPDBY
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      Description: First
  Apigatewayv2DomainNameApiBESPOOVXMD:
    Type: AWS::ApiGatewayV2::DomainName
    Properties:
      DomainName: api.example.com
      DomainNameConfigurations:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
          EndpointType: REGIONAL
          IpAddressType: ipv4
          OwnershipVerificationCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
          SecurityPolicy: TLS_1_2
      MutualTlsAuthentication:
        TruststoreUri: s3://example-data/ca.pem
        TruststoreVersion: "1"
      RoutingMode: API_MAPPING_ONLY
      Tags:
        Team: web
  Apigatewayv2IntegrationAlbQUAXMNLCBI:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      ConnectionId:
        Ref: Apigatewayv2VpcLinkMainGMAQPBNTCM
      ConnectionType: VPC_LINK
      Description: Backend
      IntegrationMethod: ANY
      IntegrationType: HTTP_PROXY
      IntegrationUri: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/1/2
      PayloadFormatVersion: "1.0"
      ResponseParameters:
        "500":
          ResponseParameters:
            - Destination: overwrite:statuscode
              Source: "503"
      TimeoutInMillis: 5000
      TlsConfig:
        ServerNameToVerify: example.com
  Apigatewayv2IntegrationMockEJZAEIWVPW:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ContentHandlingStrategy: CONVERT_TO_TEXT
      IntegrationType: MOCK
      PassthroughBehavior: NEVER
      PayloadFormatVersion: "1.0"
      RequestTemplates:
        "200": "{}"
      TemplateSelectionExpression: "200"
  Apigatewayv2IntegrationQueueANJWTYCRCR:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      CredentialsArn: arn:aws:iam::111122223333:role/app
      IntegrationSubtype: SQS-SendMessage
      IntegrationType: AWS_PROXY
      PayloadFormatVersion: "1.0"
      RequestParameters:
        MessageBody: $request.body
        QueueUrl: $request.header.queue
  Apigatewayv2IntegrationResponseMockWZAYSTKFWI:
    Type: AWS::ApiGatewayV2::IntegrationResponse
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ContentHandlingStrategy: CONVERT_TO_TEXT
      IntegrationId:
        Ref: Apigatewayv2IntegrationMockEJZAEIWVPW
      IntegrationResponseKey: $default
      ResponseTemplates:
        "200": "{}"
      TemplateSelectionExpression: "200"
  Apigatewayv2ModelOrderDEMTKLRTHG:
    Type: AWS::ApiGatewayV2::Model
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ContentType: application/json
      Description: An order
      Name: Order
      Schema:
        type: object
  Apigatewayv2RouteAnyWRAPXNBHTO:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      ApiKeyRequired: false
      AuthorizationScopes:
        - email
      AuthorizationType: JWT
      AuthorizerId:
        Ref: Apigatewayv2AuthorizerJwtKIIALWRQER
      OperationName: Any
      RouteKey: ANY /
      Target:
        Fn::Sub: integrations/${Apigatewayv2IntegrationAlbQUAXMNLCBI}
  Apigatewayv2RouteConnectTXXYAWPDBY:
    Type: AWS::ApiGatewayV2::Route
    DependsOn:
      - Apigatewayv2ModelOrderDEMTKLRTHG
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ApiKeyRequired: true
      AuthorizationType: NONE
      ModelSelectionExpression: order
      RequestModels:
        order: Order
      RequestParameters:
        route.request.header.token:
          Required: true
      RouteKey: $connect
      RouteResponseSelectionExpression: $default
  Apigatewayv2RouteResponseConnectXGIVKMKXFE:
    Type: AWS::ApiGatewayV2::RouteResponse
    DependsOn:
      - Apigatewayv2ModelOrderDEMTKLRTHG
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ModelSelectionExpression: order
      ResponseModels:
        order: Order
      RouteId:
        Ref: Apigatewayv2RouteConnectTXXYAWPDBY
      RouteResponseKey: $default
  Apigatewayv2StageDefaultENUVODTUKY:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      AccessLogSettings:
        DestinationArn: arn:aws:logs:us-east-1:111122223333:log-group:app
        Format: $context.requestId
      ApiId:
        Ref: Apigatewayv2ApiHttpDRAHZAGVZC
      AutoDeploy: true
      DefaultRouteSettings:
        DetailedMetricsEnabled: true
        ThrottlingBurstLimit: 0
        ThrottlingRateLimit: 0
      StageName: $default
  Apigatewayv2StageWsBRLUWVMUQR:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn:
      - Apigatewayv2RouteConnectTXXYAWPDBY
    Properties:
      ApiId:
        Ref: Apigatewayv2ApiWsQYRGJTKKVX
      ClientCertificateId: abc123
      DefaultRouteSettings:
        DataTraceEnabled: true
        DetailedMetricsEnabled: true
        LoggingLevel: INFO
        ThrottlingBurstLimit: 10
        ThrottlingRateLimit: 5
      DeploymentId:
        Ref: Apigatewayv2DeploymentWsTFOWOHMCET
      Description: Live
      RouteSettings:
        $connect:
          DataTraceEnabled: true
          DetailedMetricsEnabled: true
          LoggingLevel: INFO
          ThrottlingBurstLimit: 10
          ThrottlingRateLimit: 5
      StageName: prod
      StageVariables:
        env: prod
      Tags:
        Team: web
  Apigatewayv2VpcLinkMainGMAQPBNTCM:
    Type: AWS::ApiGatewayV2::VpcLink
    Properties:
      Name: main
      SecurityGroupIds:
        - sg-0123456789abcdef0
      SubnetIds:
        - subnet-0123456789abcdef0
      Tags:
        Team: web
Outputs:
  Apigatewayv2DomainNameApiDomainNameConfiguration0TargetDomainName:
    Value:
      Fn::GetAtt:
        - Apigatewayv2DomainNameApiBESPOOVXMD
        - RegionalDomainName
  Apigatewayv2StageDefaultInvokeUrl:
    Value:
      Fn::Sub: https://${Apigatewayv2ApiHttpDRAHZAGVZC}.execute-api.${AWS::Region}.${AWS::URLSuffix}/
  Apigatewayv2StageWsInvokeUrl:
    Value:
      Fn::Sub: wss://${Apigatewayv2ApiWsQYRGJTKKVX}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${Apigatewayv2StageWsBRLUWVMUQR}
