AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Secret:
    Type: String
    NoEcho: true
Resources:
  AlbTargetGroupBareASYZKWNTXX:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      Port: 80
      Protocol: HTTP
      TargetType: instance
      Targets:
        - Id: i-0a1b2c3d
      VpcId: vpc-0a1b2c3d
  AlbTcpZKVXTOIGOZ:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic: "on"
      LoadBalancerAttributes:
        - Key: deletion_protection.enabled
          Value: "false"
        - Key: load_balancing.cross_zone.enabled
          Value: "true"
      Name:
        Fn::Sub:
          - tcp-2fa48e${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      Scheme: internet-facing
      SubnetMappings:
        - SubnetId: subnet-0a1b2c3d
      Type: network
  ElbBareYICZXEFNDQ:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      AvailabilityZones:
        - us-east-1a
      ConnectionDrainingPolicy:
        Enabled: false
        Timeout: 300
      ConnectionSettings:
        IdleTimeout: 60
      CrossZone: true
      Listeners:
        - InstancePort: "22"
          InstanceProtocol: TCP
          LoadBalancerPort: "22"
          Protocol: TCP
  ElbClassicUTQPWOSWZJ:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      AccessLoggingPolicy:
        EmitInterval: 5
        Enabled: true
        S3BucketName: logs
        S3BucketPrefix: elb
      ConnectionDrainingPolicy:
        Enabled: true
        Timeout: 60
      ConnectionSettings:
        IdleTimeout: 90
      CrossZone: false
      HealthCheck:
        HealthyThreshold: "2"
        Interval: "30"
        Target: HTTP:80/
        Timeout: "3"
        UnhealthyThreshold: "2"
      Instances:
        - i-0a1b2c3d
        - i-1a1b2c3d
      Listeners:
        - InstancePort: "80"
          InstanceProtocol: HTTP
          LoadBalancerPort: "443"
          Protocol: HTTPS
          SSLCertificateId: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      LoadBalancerName: classic
      Scheme: internal
      SecurityGroups:
        - sg-0a1b2c3d
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      Tags:
        - Key: team
          Value: web
  ElbShoutedMJXSXVRJOH:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      ConnectionDrainingPolicy:
        Enabled: false
        Timeout: 300
      ConnectionSettings:
        IdleTimeout: 60
      CrossZone: true
      Listeners:
        - InstancePort: "8080"
          InstanceProtocol: HTTP
          LoadBalancerPort: "80"
          Protocol: HTTP
      Subnets:
        - subnet-0a1b2c3d
  LbListenerCertificateExtraLLJNQJPTYW:
    Type: AWS::ElasticLoadBalancingV2::ListenerCertificate
    Properties:
      Certificates:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      ListenerArn:
        Ref: LbListenerJwtIITIZYRPHM
  LbListenerCognitoGQOLTQGXHP:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      Certificates:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      DefaultActions:
        - AuthenticateCognitoConfig:
            AuthenticationRequestExtraParams:
              display: page
            OnUnauthenticatedRequest: deny
            Scope: openid email
            SessionCookieName: session
            SessionTimeout: "3600"
            UserPoolArn: arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc
            UserPoolClientId: client
            UserPoolDomain: login
          Order: 1
          Type: authenticate-cognito
        - ForwardConfig:
            TargetGroupStickinessConfig:
              DurationSeconds: 600
              Enabled: true
            TargetGroups:
              - TargetGroupArn:
                  Ref: LbTargetGroupWebUSOTRUNBJX
                Weight: 3
              - TargetGroupArn:
                  Ref: AlbTargetGroupBareASYZKWNTXX
                Weight: 1
          Order: 2
          Type: forward
      ListenerAttributes:
        - Key: routing.http.response.server.enabled
          Value: "false"
      LoadBalancerArn:
        Ref: LbWebHNSFWKGSYB
      Port: 443
      Protocol: HTTPS
      SslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06
  LbListenerHttpVVJRCFRIXV:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      DefaultActions:
        - RedirectConfig:
            Host: example.com
            Path: /
            Port: "443"
            Protocol: HTTPS
            Query: ""
            StatusCode: HTTP_301
          Type: redirect
      LoadBalancerArn:
        Ref: LbWebHNSFWKGSYB
      Port: 80
      Protocol: HTTP
  LbListenerJwtIITIZYRPHM:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      Certificates:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      DefaultActions:
        - JwtValidationConfig:
            AdditionalClaims:
              - Format: single-string
                Name: aud
                Values:
                  - web
            Issuer: https://example.com
            JwksEndpoint: https://example.com/jwks
          Order: 1
          Type: jwt-validation
        - Order: 2
          TargetGroupArn:
            Ref: LbTargetGroupWebUSOTRUNBJX
          Type: forward
      LoadBalancerArn:
        Ref: LbWebHNSFWKGSYB
      Port: 445
      Protocol: HTTPS
      SslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06
  LbListenerOidcDDPWKFIGCV:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      Certificates:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      DefaultActions:
        - AuthenticateOidcConfig:
            AuthenticationRequestExtraParams:
              display: page
            AuthorizationEndpoint: https://example.com/auth
            ClientId: client
            ClientSecret:
              Ref: Secret
            Issuer: https://example.com
            OnUnauthenticatedRequest: deny
            Scope: openid email
            SessionCookieName: session
            SessionTimeout: "3600"
            TokenEndpoint: https://example.com/token
            UserInfoEndpoint: https://example.com/user
          Order: 5
          Type: authenticate-oidc
        - FixedResponseConfig:
            ContentType: text/plain
            MessageBody: ok
            StatusCode: "200"
          Order: 6
          Type: fixed-response
      LoadBalancerArn:
        Ref: LbWebHNSFWKGSYB
      MutualAuthentication:
        AdvertiseTrustStoreCaNames: "on"
        IgnoreClientCertificateExpiry: true
        Mode: verify
        TrustStoreArn: arn:aws:elasticloadbalancing:us-east-1:111122223333:truststore/ca/0a1b
      Port: 444
      Protocol: HTTPS
      SslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06
  LbListenerRuleCognitoLGIHSVVWIC:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      Actions:
        - AuthenticateCognitoConfig:
            AuthenticationRequestExtraParams:
              display: page
            OnUnauthenticatedRequest: deny
            Scope: openid email
            SessionCookieName: session
            SessionTimeout: 3600
            UserPoolArn: arn:aws:cognito-idp:us-east-1:111122223333:userpool/us-east-1_abc
            UserPoolClientId: client
            UserPoolDomain: login
          Order: 1
          Type: authenticate-cognito
        - ForwardConfig:
            TargetGroupStickinessConfig:
              DurationSeconds: 600
              Enabled: true
            TargetGroups:
              - TargetGroupArn:
                  Ref: LbTargetGroupWebUSOTRUNBJX
                Weight: 3
              - TargetGroupArn:
                  Ref: AlbTargetGroupBareASYZKWNTXX
                Weight: 1
          Order: 2
          Type: forward
      Conditions:
        - Field: host-header
          HostHeaderConfig:
            Values:
              - example.com
        - Field: path-pattern
          PathPatternConfig:
            Values:
              - /a/*
        - Field: http-header
          HttpHeaderConfig:
            HttpHeaderName: X-Env
            Values:
              - test
      ListenerArn:
        Ref: LbListenerJwtIITIZYRPHM
      Priority: 1
  LbListenerRuleJwtHFQPXGGABP:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      Actions:
        - JwtValidationConfig:
            AdditionalClaims:
              - Format: single-string
                Name: aud
                Values:
                  - web
            Issuer: https://example.com
            JwksEndpoint: https://example.com/jwks
          Order: 1
          Type: jwt-validation
        - Order: 2
          TargetGroupArn:
            Ref: LbTargetGroupWebUSOTRUNBJX
          Type: forward
      Conditions:
        - Field: http-request-method
          HttpRequestMethodConfig:
            Values:
              - GET
      ListenerArn:
        Ref: LbListenerJwtIITIZYRPHM
      Priority: 3
      Transforms:
        - Type: url-rewrite
          UrlRewriteConfig:
            Rewrites:
              - Regex: "^/a"
                Replace: /b
        - HostHeaderRewriteConfig:
            Rewrites:
              - Regex: "^a"
                Replace: b
          Type: host-header-rewrite
  LbListenerRuleMovedROABGITFIT:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      Actions:
        - RedirectConfig:
            Host: example.com
            Path: /
            Port: "443"
            Protocol: HTTPS
            Query: ""
            StatusCode: HTTP_301
          Type: redirect
      Conditions:
        - Field: source-ip
          SourceIpConfig:
            Values:
              - "10.0.0.0/8"
        - Field: query-string
          QueryStringConfig:
            Values:
              - Key: v
                Value: "1"
      ListenerArn:
        Ref: LbListenerHttpVVJRCFRIXV
      Priority: 4
  LbListenerRuleOidcYUJRBOVWLR:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      Actions:
        - AuthenticateOidcConfig:
            AuthenticationRequestExtraParams:
              display: page
            AuthorizationEndpoint: https://example.com/auth
            ClientId: client
            ClientSecret:
              Ref: Secret
            Issuer: https://example.com
            OnUnauthenticatedRequest: deny
            Scope: openid email
            SessionCookieName: session
            SessionTimeout: 3600
            TokenEndpoint: https://example.com/token
            UserInfoEndpoint: https://example.com/user
          Order: 5
          Type: authenticate-oidc
        - FixedResponseConfig:
            ContentType: text/plain
            MessageBody: ok
            StatusCode: "200"
          Order: 6
          Type: fixed-response
      Conditions:
        - Field: host-header
          HostHeaderConfig:
            RegexValues:
              - "^a"
        - Field: path-pattern
          PathPatternConfig:
            RegexValues:
              - "^/b"
        - Field: http-header
          HttpHeaderConfig:
            HttpHeaderName: X-Env
            RegexValues:
              - "^t"
      ListenerArn:
        Ref: LbListenerJwtIITIZYRPHM
      Priority: 2
  LbListenerTlsPAAKDGHBTM:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      AlpnPolicy:
        - HTTP2Preferred
      Certificates:
        - CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
      DefaultActions:
        - TargetGroupArn:
            Ref: LbTargetGroupTcpUAZNMTNUYU
          Type: forward
      LoadBalancerArn:
        Ref: LbTcpJDOFSLVGNV
      Port: 443
      Protocol: TLS
  LbTargetGroupFunctionSYEFJYRQUM:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      HealthCheckEnabled: true
      HealthCheckIntervalSeconds: 30
      HealthCheckPath: /
      HealthyThresholdCount: 3
      TargetGroupAttributes:
        - Key: lambda.multi_value_headers.enabled
          Value: "true"
      TargetType: lambda
      UnhealthyThresholdCount: 3
  LbTargetGroupTcpUAZNMTNUYU:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      HealthCheckEnabled: true
      HealthCheckIntervalSeconds: 30
      HealthCheckPort: traffic-port
      HealthCheckProtocol: TCP
      HealthyThresholdCount: 3
      Port: 22
      Protocol: TCP
      TargetGroupAttributes:
        - Key: deregistration_delay.connection_termination.enabled
          Value: "true"
        - Key: stickiness.enabled
          Value: "true"
        - Key: stickiness.type
          Value: source_ip
        - Key: target_health_state.unhealthy.connection_termination.enabled
          Value: "false"
      TargetType: instance
      UnhealthyThresholdCount: 3
      VpcId: vpc-0a1b2c3d
  LbTargetGroupWebUSOTRUNBJX:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      HealthCheckEnabled: true
      HealthCheckIntervalSeconds: 10
      HealthCheckPath: /ping
      HealthCheckPort: "8080"
      HealthCheckProtocol: HTTP
      HealthCheckTimeoutSeconds: 5
      HealthyThresholdCount: 2
      IpAddressType: ipv4
      Matcher:
        GrpcCode: "0"
      Name: web
      Port: 80
      Protocol: HTTP
      ProtocolVersion: GRPC
      Tags:
        - Key: team
          Value: web
      TargetControlPort: 3000
      TargetGroupAttributes:
        - Key: deregistration_delay.timeout_seconds
          Value: "30"
        - Key: stickiness.enabled
          Value: "true"
        - Key: stickiness.lb_cookie.duration_seconds
          Value: "86400"
        - Key: stickiness.type
          Value: lb_cookie
        - Key: target_group_health.dns_failover.minimum_healthy_targets.count
          Value: "2"
      TargetType: ip
      Targets:
        - AvailabilityZone: all
          Id: "10.1.0.5"
          Port: 8080
      UnhealthyThresholdCount: 4
      VpcId: vpc-0a1b2c3d
  LbTcpJDOFSLVGNV:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic: "on"
      LoadBalancerAttributes:
        - Key: deletion_protection.enabled
          Value: "false"
      Scheme: internet-facing
      SubnetMappings:
        - AllocationId: eipalloc-0a1b2c3d
          SubnetId: subnet-0a1b2c3d
        - IPv6Address: "2001:db8::5"
          PrivateIPv4Address: "10.0.1.5"
          SubnetId: subnet-1a1b2c3d
      Type: network
  LbWebHNSFWKGSYB:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      IpAddressType: ipv4
      Ipv4IpamPoolId: ipam-pool-0a1b2c3d
      LoadBalancerAttributes:
        - Key: access_logs.s3.bucket
          Value: logs
        - Key: access_logs.s3.enabled
          Value: "true"
        - Key: access_logs.s3.prefix
          Value: web
        - Key: deletion_protection.enabled
          Value: "false"
        - Key: idle_timeout.timeout_seconds
          Value: "120"
        - Key: routing.http2.enabled
          Value: "false"
      MinimumLoadBalancerCapacity:
        CapacityUnits: 100
      Name: web
      Scheme: internal
      SecurityGroups:
        - sg-0a1b2c3d
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      Tags:
        - Key: team
          Value: web
      Type: application
Outputs:
  ElbShoutedProtocol:
    Value: http
  ElbShoutedSourceSecurityGroup:
    Value:
      Fn::Sub:
        - ${Part1}/${Part2}
        - Part1:
            Fn::GetAtt:
              - ElbShoutedMJXSXVRJOH
              - SourceSecurityGroup.OwnerAlias
          Part2:
            Fn::GetAtt:
              - ElbShoutedMJXSXVRJOH
              - SourceSecurityGroup.GroupName
