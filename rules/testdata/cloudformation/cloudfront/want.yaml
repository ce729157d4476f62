AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudfrontCachePolicyMainESJLPVDABW:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Comment: site
        DefaultTTL: 60
        MaxTTL: 600
        MinTTL: 1
        Name: site
        ParametersInCacheKeyAndForwardedToOrigin:
          CookiesConfig:
            CookieBehavior: whitelist
            Cookies:
              - id
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          HeadersConfig:
            HeaderBehavior: whitelist
            Headers:
              - Origin
          QueryStringsConfig:
            QueryStringBehavior: whitelist
            QueryStrings:
              - v
  CloudfrontDistributionBareTZYTJAVHOF:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        DefaultCacheBehavior:
          AllowedMethods:
            - GET
            - HEAD
          CachedMethods:
            - GET
            - HEAD
          DefaultTTL: 0
          ForwardedValues:
            Cookies:
              Forward: none
            QueryString: false
          MaxTTL: 0
          MinTTL: 0
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
        Enabled: true
        HttpVersion: http2
        IPV6Enabled: false
        Origins:
          - DomainName: site.s3.amazonaws.com
            Id: site
            S3OriginConfig:
              OriginAccessIdentity: ""
        PriceClass: PriceClass_All
        Restrictions:
          GeoRestriction:
            RestrictionType: none
        Staging: false
        ViewerCertificate:
          CloudFrontDefaultCertificate: true
  CloudfrontDistributionFullWEGQGLOPID:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Aliases:
          - example.com
        CacheBehaviors:
          - AllowedMethods:
              - GET
              - HEAD
            CachePolicyId:
              Ref: CloudfrontCachePolicyMainESJLPVDABW
            CachedMethods:
              - GET
              - HEAD
            FunctionAssociations:
              - EventType: viewer-request
                FunctionARN:
                  Fn::GetAtt:
                    - CloudfrontFunctionMainDMZRGGFHTL
                    - FunctionARN
            GrpcConfig:
              Enabled: false
            OriginRequestPolicyId:
              Ref: CloudfrontOriginRequestPolicyMainVIDYZTJIPX
            PathPattern: /a/*
            RealtimeLogConfigArn: arn:aws:cloudfront::111122223333:realtime-log-config/all
            ResponseHeadersPolicyId: "67f7725c-6f97-4210-82d7-5512b31e9d03"
            TargetOriginId: site
            TrustedKeyGroups:
              - signers
            ViewerProtocolPolicy: redirect-to-https
        Comment: site
        ContinuousDeploymentPolicyId: policy
        CustomErrorResponses:
          - ErrorCachingMinTTL: 10
            ErrorCode: 404
            ResponseCode: 200
            ResponsePagePath: /index.html
        DefaultCacheBehavior:
          AllowedMethods:
            - GET
            - HEAD
          CachedMethods:
            - GET
            - HEAD
          Compress: true
          DefaultTTL: 60
          FieldLevelEncryptionId: C3KM2WVD605UAY
          ForwardedValues:
            Cookies:
              Forward: whitelist
              WhitelistedNames:
                - id
            Headers:
              - Origin
            QueryString: true
            QueryStringCacheKeys:
              - v
          LambdaFunctionAssociations:
            - EventType: origin-request
              IncludeBody: true
              LambdaFunctionARN: arn:aws:lambda:us-east-1:111122223333:function:edge:1
          MaxTTL: 600
          MinTTL: 1
          SmoothStreaming: false
          TargetOriginId: site
          TrustedSigners:
            - self
          ViewerProtocolPolicy: redirect-to-https
        DefaultRootObject: index.html
        Enabled: true
        HttpVersion: http2and3
        IPV6Enabled: true
        Logging:
          Bucket: logs.s3.amazonaws.com
          IncludeCookies: true
          Prefix: site
        OriginGroups:
          Items:
            - FailoverCriteria:
                StatusCodes:
                  Items:
                    - 500
                    - 502
                  Quantity: 2
              Id: both
              Members:
                Items:
                  - OriginId: site
                  - OriginId: api
                Quantity: 2
          Quantity: 1
        Origins:
          - DomainName: site.s3.amazonaws.com
            Id: site
            OriginAccessControlId:
              Ref: CloudfrontOriginAccessControlMainALVVIMOQYU
            OriginPath: /live
            OriginShield:
              Enabled: true
              OriginShieldRegion: us-east-1
            S3OriginConfig:
              OriginAccessIdentity: ""
          - ConnectionAttempts: 2
            ConnectionTimeout: 5
            CustomOriginConfig:
              HTTPPort: 80
              HTTPSPort: 443
              IpAddressType: ipv4
              OriginKeepaliveTimeout: 10
              OriginProtocolPolicy: https-only
              OriginReadTimeout: 20
              OriginSSLProtocols:
                - TLSv1.2
            DomainName: api.example.com
            Id: api
            OriginCustomHeaders:
              - HeaderName: X-From
                HeaderValue: edge
            ResponseCompletionTimeout: 60
          - DomainName: inner.example.com
            Id: inner
            VpcOriginConfig:
              OriginKeepaliveTimeout: 10
              OriginReadTimeout: 20
              VpcOriginId: vo_0a1b
        PriceClass: PriceClass_100
        Restrictions:
          GeoRestriction:
            Locations:
              - DE
            RestrictionType: whitelist
        Staging: false
        ViewerCertificate:
          AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab
          MinimumProtocolVersion: TLSv1.2_2021
          SslSupportMethod: sni-only
        WebACLId: "473e64fd-f30b-4765-81a0-62ad96dd167a"
      Tags:
        - Key: team
          Value: web
  CloudfrontDistributionPoliciesNWIRDRSHRC:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        CacheBehaviors:
          - AllowedMethods:
              - GET
              - HEAD
            CachedMethods:
              - GET
              - HEAD
            Compress: true
            DefaultTTL: 60
            FieldLevelEncryptionId: C3KM2WVD605UAY
            ForwardedValues:
              Cookies:
                Forward: whitelist
                WhitelistedNames:
                  - id
              Headers:
                - Origin
              QueryString: true
              QueryStringCacheKeys:
                - v
            LambdaFunctionAssociations:
              - EventType: origin-request
                IncludeBody: true
                LambdaFunctionARN: arn:aws:lambda:us-east-1:111122223333:function:edge:1
            MaxTTL: 600
            MinTTL: 1
            PathPattern: /a/*
            SmoothStreaming: false
            TargetOriginId: site
            TrustedSigners:
              - self
            ViewerProtocolPolicy: redirect-to-https
        DefaultCacheBehavior:
          AllowedMethods:
            - GET
            - HEAD
          CachePolicyId:
            Ref: CloudfrontCachePolicyMainESJLPVDABW
          CachedMethods:
            - GET
            - HEAD
          FunctionAssociations:
            - EventType: viewer-request
              FunctionARN:
                Fn::GetAtt:
                  - CloudfrontFunctionMainDMZRGGFHTL
                  - FunctionARN
          GrpcConfig:
            Enabled: false
          OriginRequestPolicyId:
            Ref: CloudfrontOriginRequestPolicyMainVIDYZTJIPX
          RealtimeLogConfigArn: arn:aws:cloudfront::111122223333:realtime-log-config/all
          ResponseHeadersPolicyId: "67f7725c-6f97-4210-82d7-5512b31e9d03"
          TargetOriginId: site
          TrustedKeyGroups:
            - signers
          ViewerProtocolPolicy: redirect-to-https
        Enabled: true
        HttpVersion: http2
        IPV6Enabled: false
        Origins:
          - DomainName: site.s3.amazonaws.com
            Id: site
            S3OriginConfig:
              OriginAccessIdentity:
                Fn::Sub: origin-access-identity/cloudfront/${CloudfrontOriginAccessIdentityMainCDRLRZGPUP}
        PriceClass: PriceClass_All
        Restrictions:
          GeoRestriction:
            RestrictionType: none
        Staging: false
        ViewerCertificate:
          IamCertificateId: ASCAEXAMPLE
          MinimumProtocolVersion: TLSv1
          SslSupportMethod: sni-only
  CloudfrontFunctionMainDMZRGGFHTL:
    Type: AWS::CloudFront::Function
    Properties:
      AutoPublish: true
      FunctionCode: function handler(e) { return e.request }
      FunctionConfig:
        Comment: ""
        KeyValueStoreAssociations:
          - KeyValueStoreARN: arn:aws:cloudfront::111122223333:key-value-store/0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f
        Runtime: cloudfront-js-2.0
      Name: pass
  CloudfrontOriginAccessControlMainALVVIMOQYU:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Description: site
        Name: site
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4
  CloudfrontOriginAccessIdentityMainCDRLRZGPUP:
    Type: AWS::CloudFront::CloudFrontOriginAccessIdentity
    Properties:
      CloudFrontOriginAccessIdentityConfig:
        Comment: ""
  CloudfrontOriginRequestPolicyMainVIDYZTJIPX:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Comment: site
        CookiesConfig:
          CookieBehavior: whitelist
          Cookies:
            - id
        HeadersConfig:
          HeaderBehavior: whitelist
          Headers:
            - Origin
        Name: site
        QueryStringsConfig:
          QueryStringBehavior: whitelist
          QueryStrings:
            - v
Outputs:
  HostedZoneId:
    Value:
      Fn::Select:
        - 1
        - Fn::Split:
            - aws-cn
            - Fn::Sub: ${AWS::Partition}Z3RFFRIM2A3IF5aws-cnZ2FDTNDATAQYW2
