ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  AlbAclOfficeJOMHQNBJKK:
    Type: ALIYUN::ALB::Acl
    Properties:
      AclEntries:
        - Description: main
          Entry: "192.0.2.0/24"
        - Description: branch
          Entry: "198.51.100.0/24"
      AclName: office
      ResourceGroupId: rg-1
  AlbHealthCheckTemplateHttpUCKHHUWLVO:
    Type: ALIYUN::ALB::HealthCheckTemplate
    Properties:
      HealthCheckCodes:
        - http_2xx
      HealthCheckConnectPort: 80
      HealthCheckHost: example.com
      HealthCheckInterval: 5
      HealthCheckMethod: GET
      HealthCheckPath: /health
      HealthCheckProtocol: HTTP
      HealthCheckTemplateName: http
      HealthCheckTimeout: 3
      HealthyThreshold: 2
      UnhealthyThreshold: 4
  AlbListenerAclAttachmentHttpsKLSBDXHNAY:
    Type: ALIYUN::ALB::AclAssociation
    Properties:
      AclIds:
        - Fn::GetAtt:
            - AlbAclOfficeJOMHQNBJKK
            - AclId
      AclType: White
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpsZYEMZPGWEN
          - ListenerId
  AlbListenerAdditionalCertificateAttachmentShopNDMSZABGJA:
    Type: ALIYUN::ALB::AdditionalCertificateAssociation
    Properties:
      Certificates:
        - CertificateId: "2-cn-hangzhou"
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpsZYEMZPGWEN
          - ListenerId
  AlbListenerHttpAclsUBLQNNTEVK:
    Type: ALIYUN::ALB::AclAssociation
    Properties:
      AclIds:
        - Fn::GetAtt:
            - AlbAclOfficeJOMHQNBJKK
            - AclId
      AclType: White
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpQGJRMGSWLI
          - ListenerId
  AlbListenerHttpQGJRMGSWLI:
    Type: ALIYUN::ALB::Listener
    DependsOn:
      - AlbAclOfficeJOMHQNBJKK
    Properties:
      DefaultActions:
        - ForwardGroupConfig:
            ServerGroupTuples:
              - ServerGroupId:
                  Fn::GetAtt:
                    - AlbServerGroupBareLMBPUORTRL
                    - ServerGroupId
          Type: ForwardGroup
      ListenerPort: 80
      ListenerProtocol: HTTP
      LoadBalancerId:
        Fn::GetAtt:
          - AlbLoadBalancerBarePSGNMJXWHJ
          - LoadBalancerId
  AlbListenerHttpsZYEMZPGWEN:
    Type: ALIYUN::ALB::Listener
    DependsOn:
      - AlbServerGroupWebServersNVYGBHZARX
    Properties:
      CaCertificates:
        - CertificateId: ca-1
      CaEnabled: true
      Certificates:
        - CertificateId: "1-cn-hangzhou"
      DefaultActions:
        - ForwardGroupConfig:
            ServerGroupTuples:
              - ServerGroupId:
                  Fn::GetAtt:
                    - AlbServerGroupWebFPBXVJBFHH
                    - ServerGroupId
          Type: ForwardGroup
      GzipEnabled: true
      Http2Enabled: true
      IdleTimeout: 30
      ListenerDescription: site
      ListenerPort: 443
      ListenerProtocol: HTTPS
      ListenerStatus: Running
      LoadBalancerId:
        Fn::GetAtt:
          - AlbLoadBalancerWebWDGQCRXPIF
          - LoadBalancerId
      LogConfig:
        AccessLogRecordCustomizedHeadersEnabled: true
        AccessLogTracingConfig:
          TracingEnabled: true
          TracingSample: 100
          TracingType: Zipkin
      QuicConfig:
        QuicListenerId: lsn-1
        QuicUpgradeEnabled: true
      RequestTimeout: 90
      SecurityPolicyId:
        Fn::GetAtt:
          - AlbSecurityPolicyStrictBPBLKZLFKB
          - SecurityPolicyId
      XForwardedForConfig:
        XForwardedForClientCertClientVerifyAlias: verify
        XForwardedForClientCertClientVerifyEnabled: true
        XForwardedForClientCertFingerprintAlias: print
        XForwardedForClientCertFingerprintEnabled: true
        XForwardedForClientCertIssuerDNAlias: issuer
        XForwardedForClientCertIssuerDNEnabled: true
        XForwardedForClientCertSubjectDNAlias: subject
        XForwardedForClientCertSubjectDNEnabled: true
        XForwardedForClientSourceIpsEnabled: true
        XForwardedForClientSourceIpsTrusted: "10.1.0.0/24"
        XForwardedForClientSrcPortEnabled: true
        XForwardedForEnabled: true
        XForwardedForProtoEnabled: true
        XForwardedForSLBIdEnabled: true
        XForwardedForSLBPortEnabled: true
  AlbListenerZeroGTZRNYVBYX:
    Type: ALIYUN::ALB::Listener
    Properties:
      DefaultActions:
        - ForwardGroupConfig:
            ServerGroupTuples:
              - ServerGroupId:
                  Fn::GetAtt:
                    - AlbServerGroupZeroUWJGLQMIMY
                    - ServerGroupId
          Type: ForwardGroup
      ListenerPort: 8080
      ListenerProtocol: HTTP
      LoadBalancerId:
        Fn::GetAtt:
          - AlbLoadBalancerOldSpellingXZPJBXXABD
          - LoadBalancerId
      LogConfig:
        AccessLogTracingConfig:
          TracingEnabled: false
  AlbLoadBalancerBarePSGNMJXWHJ:
    Type: ALIYUN::ALB::LoadBalancer
    Properties:
      AccessLogConfig:
        LogProject: logs
        LogStore: bare
      AddressAllocatedMode: Dynamic
      AddressType: Internet
      BandwidthPackageId: cbwp-2
      DeletionProtectionEnabled: true
      LoadBalancerBillingConfig:
        PayType: PostPay
      LoadBalancerEdition: Basic
      LoadBalancerName:
        Fn::Sub:
          - alb-7de9b9${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Ref: ALIYUN::StackId
      VpcId: vpc-1
      ZoneMappings:
        - VSwitchId: vsw-1
          ZoneId: cn-hangzhou-h
        - VSwitchId: vsw-2
          ZoneId: cn-hangzhou-i
  AlbLoadBalancerOldSpellingXZPJBXXABD:
    Type: ALIYUN::ALB::LoadBalancer
    Properties:
      AddressAllocatedMode: Dynamic
      AddressIpVersion: IPv4
      AddressType: Intranet
      LoadBalancerBillingConfig:
        PayType: PostPay
      LoadBalancerEdition: Basic
      LoadBalancerName: old
      VpcId: vpc-1
      ZoneMappings:
        - VSwitchId: vsw-1
          ZoneId: cn-hangzhou-h
        - VSwitchId: vsw-2
          ZoneId: cn-hangzhou-i
  AlbLoadBalancerSecurityGroupAttachmentWebLGWFQMFDRN:
    Type: ALIYUN::ALB::SecurityGroupAttachment
    Properties:
      LoadBalancerId:
        Fn::GetAtt:
          - AlbLoadBalancerWebWDGQCRXPIF
          - LoadBalancerId
      SecurityGroupIds:
        - sg-1
  AlbLoadBalancerWebWDGQCRXPIF:
    Type: ALIYUN::ALB::LoadBalancer
    Properties:
      AccessLogConfig:
        LogProject: logs
        LogStore: alb
      AddressAllocatedMode: Fixed
      AddressIpVersion: DualStack
      AddressType: Internet
      BandwidthPackageId: cbwp-1
      DeletionProtectionEnabled: true
      LoadBalancerBillingConfig:
        PayType: PostPay
      LoadBalancerEdition: Standard
      LoadBalancerName: web
      ModificationProtectionConfig:
        Reason: managed
        Status: ConsoleProtection
      ResourceGroupId: rg-1
      Tags:
        - Key: team
          Value: edge
      VpcId: vpc-1
      ZoneMappings:
        - VSwitchId: vsw-1
          ZoneId: cn-hangzhou-h
        - VSwitchId: vsw-2
          ZoneId: cn-hangzhou-i
  AlbRuleApiNLMBQFGROM:
    Type: ALIYUN::ALB::Rule
    DependsOn:
      - AlbServerGroupWebServersNVYGBHZARX
    Properties:
      Direction: Request
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpsZYEMZPGWEN
          - ListenerId
      Priority: 10
      RuleActions:
        - Order: 1
          TrafficLimitConfig:
            PerIpQps: 10
            QPS: 1000
          Type: TrafficLimit
        - InsertHeaderConfig:
            Key: x-via
            Value: alb
            ValueType: UserDefined
          Order: 2
          Type: InsertHeader
        - Order: 3
          RemoveHeaderConfig:
            Key: x-debug
          Type: RemoveHeader
        - Order: 4
          RewriteConfig:
            Host: backend.example.com
            Path: /api
            Query: v=1
          Type: Rewrite
        - Order: 5
          TrafficMirrorConfig:
            MirrorGroupConfig:
              ServerGroupTuples:
                - ServerGroupId:
                    Fn::GetAtt:
                      - AlbServerGroupBareLMBPUORTRL
                      - ServerGroupId
            TargetType: ForwardGroupMirror
          Type: TrafficMirror
        - CorsConfig:
            AllowCredentials: "on"
            AllowHeaders:
              - x-env
            AllowMethods:
              - GET
            AllowOrigin:
              - https://example.com
            ExposeHeaders:
              - x-via
            MaxAge: 600
          Order: 6
          Type: Cors
        - ForwardGroupConfig:
            ServerGroupStickySession:
              Enabled: true
              Timeout: 300
            ServerGroupTuples:
              - ServerGroupId:
                  Fn::GetAtt:
                    - AlbServerGroupWebFPBXVJBFHH
                    - ServerGroupId
                Weight: 80
          Order: 7
          Type: ForwardGroup
      RuleConditions:
        - HostConfig:
            Values:
              - api.example.com
          Type: Host
        - PathConfig:
            Values:
              - /v1/*
          Type: Path
        - MethodConfig:
            Values:
              - GET
          Type: Method
        - SourceIpConfig:
            Values:
              - "10.0.0.0/8"
          Type: SourceIp
        - HeaderConfig:
            Key: x-env
            Values:
              - prod
          Type: Header
      RuleName: api
  AlbRuleMovedKMOWPTTQJV:
    Type: ALIYUN::ALB::Rule
    DependsOn:
      - AlbListenerHttpAclsUBLQNNTEVK
    Properties:
      Direction: Request
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpQGJRMGSWLI
          - ListenerId
      Priority: 20
      RuleActions:
        - Order: 1
          RedirectConfig:
            Host: example.com
            HttpCode: 301
            Path: /en
            Port: "443"
            Protocol: HTTPS
            Query: from=alb
          Type: Redirect
      RuleConditions:
        - CookieConfig:
            Values:
              - Key: beta
                Value: "yes"
          Type: Cookie
        - QueryStringConfig:
            Values:
              - Key: lang
                Value: en
          Type: QueryString
      RuleName: moved
  AlbRuleSorryMPHWTDXPGJ:
    Type: ALIYUN::ALB::Rule
    Properties:
      Direction: Response
      ListenerId:
        Fn::GetAtt:
          - AlbListenerHttpsZYEMZPGWEN
          - ListenerId
      Priority: 30
      RuleActions:
        - FixedResponseConfig:
            Content: Back soon
            ContentType: text/plain
            HttpCode: "503"
          Order: 1
          Type: FixedResponse
      RuleConditions:
        - ResponseStatusCodeConfig:
            Values:
              - "503"
          Type: ResponseStatusCode
        - ResponseHeaderConfig:
            Key: x-state
            Values:
              - down
          Type: ResponseHeader
      RuleName: sorry
  AlbSecurityPolicyStrictBPBLKZLFKB:
    Type: ALIYUN::ALB::SecurityPolicy
    Properties:
      Ciphers:
        - ECDHE-RSA-AES128-GCM-SHA256
      ResourceGroupId: rg-1
      SecurityPolicyName: strict
      TLSVersions:
        - TLSv1.2
  AlbServerGroupBareLMBPUORTRL:
    Type: ALIYUN::ALB::ServerGroup
    Properties:
      HealthCheckConfig:
        HealthCheckEnabled: false
      Protocol: HTTP
      Scheduler: Wrr
      ServerGroupName: bare
      ServerGroupType: Instance
      VpcId: vpc-1
  AlbServerGroupWebFPBXVJBFHH:
    Type: ALIYUN::ALB::ServerGroup
    Properties:
      ConnectionDrainConfig:
        ConnectionDrainEnabled: true
        ConnectionDrainTimeout: 60
      CrossZoneEnabled: true
      HealthCheckConfig:
        HealthCheckCodes:
          - http_2xx
        HealthCheckConnectPort: 8080
        HealthCheckEnabled: true
        HealthCheckHost: example.com
        HealthCheckHttpVersion: HTTP1.1
        HealthCheckInterval: 2
        HealthCheckMethod: HEAD
        HealthCheckPath: /health
        HealthCheckProtocol: HTTP
        HealthCheckTimeout: 5
        HealthyThreshold: 3
        UnhealthyThreshold: 4
      Ipv6Enabled: false
      Protocol: HTTP
      ResourceGroupId: rg-1
      Scheduler: Sch
      ServerGroupName: web
      ServerGroupType: Instance
      ServiceName: web
      SlowStartConfig:
        SlowStartDuration: 45
        SlowStartEnabled: true
      StickySessionConfig:
        Cookie: sid
        CookieTimeout: 600
        StickySessionEnabled: true
        StickySessionType: Server
      Tags:
        - Key: team
          Value: edge
      UchConfig:
        Type: QueryString
        Value: user
      UpstreamKeepaliveEnabled: true
      VpcId: vpc-1
  AlbServerGroupWebServersNVYGBHZARX:
    Type: ALIYUN::ALB::BackendServerAttachment
    Properties:
      ServerGroupId:
        Fn::GetAtt:
          - AlbServerGroupWebFPBXVJBFHH
          - ServerGroupId
      Servers:
        - Description: first
          Port: 80
          ServerId: i-1
          ServerIp: "10.0.0.5"
          ServerType: Ecs
          Weight: 10
        - Port: 80
          ServerId: i-2
          ServerType: Ecs
          Weight: 0
  AlbServerGroupZeroUWJGLQMIMY:
    Type: ALIYUN::ALB::ServerGroup
    Properties:
      ConnectionDrainConfig:
        ConnectionDrainEnabled: true
        ConnectionDrainTimeout: 0
      HealthCheckConfig:
        HealthCheckEnabled: true
      Protocol: HTTP
      Scheduler: Wrr
      ServerGroupName: zero
      ServerGroupType: Instance
      StickySessionConfig:
        StickySessionEnabled: false
      VpcId: vpc-1
Outputs:
  DnsName:
    Value:
      Fn::GetAtt:
        - AlbLoadBalancerWebWDGQCRXPIF
        - DNSName
  IpVersion:
    Value: IPv4
