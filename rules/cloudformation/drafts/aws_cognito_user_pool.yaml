Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_pool, To: AWS::Cognito::UserPool}
Properties:
  account_recovery_setting:
    To: AccountRecoverySetting
    Type: Map
    Schema:
      recovery_mechanism:
        To: RecoveryMechanisms
        Type: List
        Schema:
          name: Name
          priority: Priority
  admin_create_user_config:
    To: AdminCreateUserConfig
    Type: Map
    Schema:
      allow_admin_create_user_only: AllowAdminCreateUserOnly
      invite_message_template:
        To: InviteMessageTemplate
        Type: Map
        Schema:
          email_message: EmailMessage
          email_subject: EmailSubject
          sms_message: SMSMessage
  alias_attributes: AliasAttributes
  auto_verified_attributes: AutoVerifiedAttributes
  deletion_protection: DeletionProtection
  device_configuration:
    To: DeviceConfiguration
    Type: Map
    Schema:
      challenge_required_on_new_device: ChallengeRequiredOnNewDevice
      device_only_remembered_on_user_prompt: DeviceOnlyRememberedOnUserPrompt
  email_configuration:
    To: EmailConfiguration
    Type: Map
    Schema:
      configuration_set: ConfigurationSet
      email_sending_account: EmailSendingAccount
      reply_to_email_address: ReplyToEmailAddress
      source_arn: SourceArn
  email_verification_message: EmailVerificationMessage
  email_verification_subject: EmailVerificationSubject
  lambda_config:
    To: LambdaConfig
    Type: Map
    Schema:
      create_auth_challenge: CreateAuthChallenge
      custom_email_sender:
        To: CustomEmailSender
        Type: Map
        Schema:
          lambda_arn: LambdaArn
          lambda_version: LambdaVersion
      custom_message: CustomMessage
      custom_sms_sender:
        To: CustomSMSSender
        Type: Map
        Schema:
          lambda_arn: LambdaArn
          lambda_version: LambdaVersion
      define_auth_challenge: DefineAuthChallenge
      kms_key_id: KMSKeyID
      post_authentication: PostAuthentication
      post_confirmation: PostConfirmation
      pre_authentication: PreAuthentication
      pre_sign_up: PreSignUp
      pre_token_generation: PreTokenGeneration
      pre_token_generation_config:
        To: PreTokenGenerationConfig
        Type: Map
        Schema:
          lambda_arn: LambdaArn
          lambda_version: LambdaVersion
      user_migration: UserMigration
      verify_auth_challenge_response: VerifyAuthChallengeResponse
  mfa_configuration: MfaConfiguration
  name: UserPoolName
  schema:
    To: Schema
    Type: List
    Schema:
      attribute_data_type: AttributeDataType
      developer_only_attribute: DeveloperOnlyAttribute
      mutable: Mutable
      name: Name
      number_attribute_constraints:
        To: NumberAttributeConstraints
        Type: Map
        Schema:
          max_value: MaxValue
          min_value: MinValue
      required: Required
      string_attribute_constraints:
        To: StringAttributeConstraints
        Type: Map
        Schema:
          max_length: MaxLength
          min_length: MinLength
  sms_authentication_message: SmsAuthenticationMessage
  sms_configuration:
    To: SmsConfiguration
    Type: Map
    Schema:
      external_id: ExternalId
      sns_caller_arn: SnsCallerArn
      sns_region: SnsRegion
  sms_verification_message: SmsVerificationMessage
  tags: UserPoolTags
  user_attribute_update_settings:
    To: UserAttributeUpdateSettings
    Type: Map
    Schema:
      attributes_require_verification_before_update: AttributesRequireVerificationBeforeUpdate
  user_pool_add_ons:
    To: UserPoolAddOns
    Type: Map
    Schema:
      advanced_security_additional_flows:
        To: AdvancedSecurityAdditionalFlows
        Type: Map
        Schema:
          custom_auth_mode: CustomAuthMode
      advanced_security_mode: AdvancedSecurityMode
  user_pool_tier: UserPoolTier
  username_attributes: UsernameAttributes
  username_configuration:
    To: UsernameConfiguration
    Type: Map
    Schema:
      case_sensitive: CaseSensitive
  verification_message_template:
    To: VerificationMessageTemplate
    Type: Map
    Schema:
      default_email_option: DefaultEmailOption
      email_message: EmailMessage
      email_message_by_link: EmailMessageByLink
      email_subject: EmailSubject
      email_subject_by_link: EmailSubjectByLink
      sms_message: SmsMessage
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: email_configuration.from_email_address, email_mfa_configuration, password_policy, sign_in_policy, software_token_mfa_configuration, web_authn_configuration
