AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CognitoUserPoolClientWebNOKYIHPYER:
    Type: AWS::Cognito::UserPoolClient
    Properties:
      AccessTokenValidity: 30
      AllowedOAuthFlows:
        - code
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthScopes:
        - openid
      AuthSessionValidity: 5
      CallbackURLs:
        - https://example.com/in
      ClientName: web
      DefaultRedirectURI: https://example.com/in
      EnablePropagateAdditionalUserContextData: true
      EnableTokenRevocation: true
      ExplicitAuthFlows:
        - ALLOW_USER_SRP_AUTH
      GenerateSecret: true
      IdTokenValidity: 30
      LogoutURLs:
        - https://example.com/out
      PreventUserExistenceErrors: ENABLED
      ReadAttributes:
        - email
      RefreshTokenRotation:
        Feature: ENABLED
        RetryGracePeriodSeconds: 10
      RefreshTokenValidity: 7
      SupportedIdentityProviders:
        - COGNITO
      TokenValidityUnits:
        AccessToken: minutes
        IdToken: minutes
        RefreshToken: days
      UserPoolId:
        Ref: CognitoUserPoolShopWHEKBJFVJO
      WriteAttributes:
        - email
  CognitoUserPoolDomainShopKNMWETIFYJ:
    Type: AWS::Cognito::UserPoolDomain
    Properties:
      CustomDomainConfig:
        CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012
      Domain: login.example.com
      ManagedLoginVersion: 2
      UserPoolId:
        Ref: CognitoUserPoolShopWHEKBJFVJO
  CognitoUserPoolPlainUYEYXDDEAH:
    Type: AWS::Cognito::UserPool
    Properties:
      DeletionProtection: INACTIVE
      MfaConfiguration: "OFF"
      UserPoolName: plain
  CognitoUserPoolShopWHEKBJFVJO:
    Type: AWS::Cognito::UserPool
    Properties:
      AccountRecoverySetting:
        RecoveryMechanisms:
          - Name: verified_email
            Priority: 1
      AdminCreateUserConfig:
        AllowAdminCreateUserOnly: true
        InviteMessageTemplate:
          EmailMessage: Sign in as {username} with {####}
          EmailSubject: Welcome
          SMSMessage: Sign in as {username} with {####}
      AutoVerifiedAttributes:
        - email
      DeletionProtection: ACTIVE
      DeviceConfiguration:
        ChallengeRequiredOnNewDevice: true
        DeviceOnlyRememberedOnUserPrompt: true
      EmailConfiguration:
        ConfigurationSet: shop
        EmailSendingAccount: DEVELOPER
        From: shop@example.com
        ReplyToEmailAddress: help@example.com
        SourceArn: arn:aws:ses:us-east-1:111122223333:identity/example.com
      EnabledMfas:
        - SMS_MFA
        - SOFTWARE_TOKEN_MFA
      LambdaConfig:
        CreateAuthChallenge: arn:aws:lambda:us-east-1:111122223333:function:hook
        CustomEmailSender:
          LambdaArn: arn:aws:lambda:us-east-1:111122223333:function:hook
          LambdaVersion: V1_0
        CustomMessage: arn:aws:lambda:us-east-1:111122223333:function:hook
        CustomSMSSender:
          LambdaArn: arn:aws:lambda:us-east-1:111122223333:function:hook
          LambdaVersion: V1_0
        DefineAuthChallenge: arn:aws:lambda:us-east-1:111122223333:function:hook
        KMSKeyID: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        PostAuthentication: arn:aws:lambda:us-east-1:111122223333:function:hook
        PostConfirmation: arn:aws:lambda:us-east-1:111122223333:function:hook
        PreAuthentication: arn:aws:lambda:us-east-1:111122223333:function:hook
        PreSignUp: arn:aws:lambda:us-east-1:111122223333:function:hook
        PreTokenGeneration: arn:aws:lambda:us-east-1:111122223333:function:hook
        PreTokenGenerationConfig:
          LambdaArn: arn:aws:lambda:us-east-1:111122223333:function:hook
          LambdaVersion: V2_0
        UserMigration: arn:aws:lambda:us-east-1:111122223333:function:hook
        VerifyAuthChallengeResponse: arn:aws:lambda:us-east-1:111122223333:function:hook
      MfaConfiguration: OPTIONAL
      Policies:
        PasswordPolicy:
          MinimumLength: 10
          PasswordHistorySize: 3
          RequireLowercase: true
          RequireNumbers: true
          RequireSymbols: false
          RequireUppercase: true
          TemporaryPasswordValidityDays: 3
        SignInPolicy:
          AllowedFirstAuthFactors:
            - PASSWORD
      Schema:
        - AttributeDataType: Number
          DeveloperOnlyAttribute: false
          Mutable: true
          Name: points
          NumberAttributeConstraints:
            MaxValue: "1000"
            MinValue: "0"
          Required: false
        - AttributeDataType: String
          Mutable: false
          Name: tenant
          Required: false
          StringAttributeConstraints:
            MaxLength: "64"
            MinLength: "1"
      SmsAuthenticationMessage: Your code is {####}
      SmsConfiguration:
        ExternalId: shop
        SnsCallerArn: arn:aws:iam::111122223333:role/service
        SnsRegion: us-east-1
      UserAttributeUpdateSettings:
        AttributesRequireVerificationBeforeUpdate:
          - email
      UserPoolAddOns:
        AdvancedSecurityMode: AUDIT
      UserPoolName: shop
      UserPoolTags:
        team: platform
      UserPoolTier: PLUS
      UsernameAttributes:
        - email
      UsernameConfiguration:
        CaseSensitive: false
      VerificationMessageTemplate:
        DefaultEmailOption: CONFIRM_WITH_LINK
        EmailMessage: Your code is {####}
        EmailMessageByLink: Please {##confirm##}
        EmailSubject: Your code
        EmailSubjectByLink: Confirm
        SmsMessage: Your code is {####}
  CognitoUserPoolStaffCLAVSEXCOI:
    Type: AWS::Cognito::UserPool
    Properties:
      AliasAttributes:
        - email
      DeletionProtection: INACTIVE
      EmailVerificationMessage: Your code is {####}
      EmailVerificationSubject: Your code
      MfaConfiguration: "OFF"
      Policies:
        PasswordPolicy:
          MinimumLength: 12
          RequireLowercase: false
          RequireNumbers: false
          RequireSymbols: false
          RequireUppercase: false
      SmsVerificationMessage: Your code is {####}
      UserPoolName: staff
Outputs:
  Issuer:
    Value:
      Fn::Sub: https://${CognitoUserPoolShopWHEKBJFVJO.ProviderName}
